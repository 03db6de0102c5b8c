#pragma once

#include "judge/corrections.h"
#include "judge/owners.h"

#include <QSet>

namespace lineup::app {

/// Finds the files that were in a corrected row under another path, as after a folder is renamed, or after a
/// replaced file is unpacked again. A file is recognised by its content.
class MovedFiles {
public:
    struct Origin {
        QString path;
        QUuid row;
    };

    /// `named` are the files' owners by the names alone. All three must outlive this.
    MovedFiles(const QList<Submission>& files, const QList<std::optional<Owner>>& named,
               const Corrections& corrections);

    /// Where the file was, if that is certain and its new path names no other pupil.
    std::optional<Origin> originOf(qsizetype file) const;
    /// The rows to ask about otherwise.
    QList<QUuid> possibleRowsOf(qsizetype file) const;

private:
    /// Empty for a file that the corrections know under its present path.
    QList<Origin> originsOf(qsizetype file) const;
    bool isFromSharedFolder(qsizetype file) const;

    const QList<Submission>& m_files;
    const QList<std::optional<Owner>>& m_named;
    const Corrections& m_corrections;
    QMultiHash<QString, Origin> m_goneByDigest;
    QHash<QString, int> m_arrivalsByDigest;
    // These two go by the pupil that a file's present name gives.
    QMultiHash<QUuid, Origin> m_originsByPupil;
    QSet<QUuid> m_pupilsWithOtherFiles;
};

} // namespace lineup::app
