#pragma once

#include "gui/modes/practice/gallery.h"
#include "gui/tools/import_export/exporter.h"

#include <QLineEdit>

namespace lineup::app {

/// The end of a round: how each puzzle went, what to do next, and the results as text to hand in.
class SummaryView : public QWidget {
public:
    SummaryView(Trainer& trainer, Exporter& exporter, QWidget* parent);

    void refresh();

private:
    std::optional<Level> earnedLevel() const;
    QString results() const;

    Trainer& m_trainer;
    QLabel* m_score;
    Gallery* m_gallery;
    QLineEdit* m_name = new QLineEdit;
    QAction* m_promote = nullptr;
};

} // namespace lineup::app
