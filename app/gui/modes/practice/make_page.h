#pragma once

#include "gui/modes/document_page.h"
#include "gui/modes/practice/gallery.h"
#include "gui/modes/practice/practice_bar.h"

namespace lineup::app {

/// Make one: the pupil edits a puzzle until exactly the named lineup fits.
class MakePage : public DocumentPage {
public:
    MakePage(Workspace& workspace, Kind kind, const PageCommands& commands);

    void refresh() override;

private:
    const KindProgress& kindProgress() const { return m_trainer.progress().byKind[kind()]; }
    /// The candidates who fit but should not, and those who should but do not.
    Answer mismatches() const;
    bool isGoalMet() const { return m_trainer.isGoalMet(kind()); }
    CandidateRow gradedRow(int candidate, const Answer& wrong) const;
    QString advice() const;
    void fillGallery();

    Trainer& m_trainer;
    PracticeBar* m_bar;
    QLabel* m_galleryHeading;
    Gallery* m_gallery;
    QWidget* m_galleryView = new QWidget(this);
};

} // namespace lineup::app
