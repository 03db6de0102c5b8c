#pragma once

#include "gui/widgets/form_dialog.h"
#include "judge/pupil.h"

#include <QLineEdit>

// The questions behind corrections to the rows of a table of marks. `all` are the pupils of its rows.
namespace lineup::app {

/// A field for a row's name in a dialog, over a label that says when another row has that name.
class RowNameField : public QLineEdit {
public:
    RowNameField(FormDialog& dialog, const QString& name, QList<Pupil> all);

    /// Whether the name can be used, if the rows of `replaced` do not count. It brings the label up to date.
    bool check(const QList<QUuid>& replaced);

private:
    QList<Pupil> m_all;
    QWidget* m_warning;
};

/// Merges the row of the dialog's pupil into that of `kept`, which gets the name.
using MergeInto = std::function<void(const Pupil& kept, const QString& name)>;

/// If the name is that of one of the other `candidates`, the dialog offers to merge the two rows.
void askForRowName(const Pupil& pupil, QList<Pupil> candidates, const QList<Pupil>& all, QWidget* parent,
                   const std::function<void(const QString& name)>& rename, const MergeInto& merge);

/// Offers the `candidates`, but for the pupil.
void askForRowToMerge(const Pupil& pupil, QList<Pupil> candidates, const QList<Pupil>& all, QWidget* parent,
                      const MergeInto& merge);

} // namespace lineup::app
