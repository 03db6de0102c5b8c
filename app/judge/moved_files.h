#pragma once

#include "judge/corrections.h"
#include "judge/owners.h"

#include <QSet>

namespace lineup::app {

/// Finds the files that were in a corrected row under another path, as after a folder is renamed, or after a
/// replaced file is unpacked again. A file is recognised by its content.
class MovedFiles {
public:
    /// `named` are the files' owners by the names alone. All three must outlive this.
    MovedFiles(const QList<Submission>& files, const QList<std::optional<Owner>>& named,
               const Corrections& corrections);

    /// The row that the file goes back to, if its new path says nothing against that.
    std::optional<QUuid> rowOf(qsizetype file) const;
    /// The rows that it may have come from.
    QList<QUuid> possibleRowsOf(qsizetype file) const;

private:
    bool isNew(const Submission& file) const;
    void addFormerRow(const QString& digest, const QUuid& pupil);

    const QList<Submission>& m_files;
    const QList<std::optional<Owner>>& m_named;
    const Corrections& m_corrections;
    QHash<QString, QList<QUuid>> m_rowsByDigest; ///< Of the files that are gone.
    QHash<QString, int> m_newCountsByDigest;
    // These two go by the pupil that a file's name gives.
    QHash<QUuid, QSet<QUuid>> m_formerRows;
    QSet<QUuid> m_pupilsWithOtherFiles;
};

} // namespace lineup::app
