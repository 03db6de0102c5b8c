#pragma once

#include "gui/modes/document_page.h"
#include "gui/modes/practice/gallery.h"
#include "gui/workspace/trainer.h"

namespace lineup::app {

/// Make one: the pupil edits a puzzle until exactly the named lineup fits.
class MakePage : public DocumentPage {
public:
    MakePage(Trainer& trainer, Kind kind, const PageActions& actions);

protected:
    void follow() override { refresh(); }

private:
    const Course& course() const { return m_trainer.progress().courses[kind()]; }
    /// Those who fit but are not wanted, and those who are wanted but do not fit.
    Answer amiss() const;
    bool isMade() const;
    CandidateRow rowFor(int candidate, const Answer& wrong) const;
    QString advice() const;
    void showGallery();
    void refresh();

    Trainer& m_trainer;
    QAction* m_hint;
    QAction* m_skip;
    QAction* m_next;
    QLabel* m_galleryHeading;
    Gallery* m_gallery;
    QWidget* m_galleryView = new QWidget(this);
};

} // namespace lineup::app
