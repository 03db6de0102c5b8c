#pragma once

#include "gui/model/workspace.h"
#include "gui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace lineup::app {

/// Asks what puzzles to deal for a lesson, adds them to the collection, and opens the first.
class NewSetDialog : public FormDialog {
public:
    NewSetDialog(Workspace& workspace, QWidget* parent);

private:
    QLayout* makeKindRow();
    void offerLevels();
    void offerCandidates();

    QList<Kind> chosenKinds() const;
    QList<Level> chosenLevels() const;
    /// The judge's name for the candidate that the set is about. Nothing if it is about everybody.
    std::optional<std::string> chosenCandidate() const;

    void addSet();
    Entries dealSet();
    std::vector<Puzzle> dealShare(Kind kind, Level level, int count);

    Workspace& m_workspace;
    PerKind<QCheckBox*> m_kinds;
    QComboBox* m_about = new QComboBox;
    QComboBox* m_levels = new QComboBox;
    QSpinBox* m_count = new QSpinBox;
    QPushButton* m_add;
};

} // namespace lineup::app
