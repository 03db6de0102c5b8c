#pragma once

#include "gui/model/collection.h"

#include <lineup/internal/random.h>
#include <lineup/internal/table.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace lineup::app {

/// Asks what puzzles to deal for a lesson. It deletes itself.
class NewSetDialog : public QDialog {
public:
    NewSetDialog(Kind kind, QWidget* parent);

    Entries dealSet(Random& random) const;

private:
    QList<Kind> kinds() const;

    PerKind<QCheckBox*> m_kinds;
    QComboBox* m_level = new QComboBox;
    QSpinBox* m_count = new QSpinBox;
};

} // namespace lineup::app
