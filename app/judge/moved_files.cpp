#include "judge/moved_files.h"

namespace lineup::app {

MovedFiles::MovedFiles(const QList<Submission>& files, const QList<std::optional<Owner>>& named,
                       const Corrections& corrections)
    : m_files(files), m_named(named), m_corrections(corrections) {
    QMap<QString, QString> gone = corrections.seenDigests;
    for (const Submission& file : files)
        gone.remove(file.name);
    for (const auto& [name, digest] : gone.asKeyValueRange()) {
        if (const std::optional<QUuid> row = corrections.ownerOf(name))
            addFormerRow(digest, *row);
    }
    for (const auto& [key, pupil] : corrections.lostFiles.asKeyValueRange())
        addFormerRow(LostFile::fromKey(key).digest, pupil);

    for (qsizetype index = 0; index < files.size(); ++index) {
        const std::optional<Owner>& owner = named[index];
        if (!owner || !files[index].isProgram())
            continue;
        if (!isNew(files[index]) || !m_rowsByDigest.contains(files[index].digest)) {
            m_pupilsWithOtherFiles << owner->pupil.id;
            continue;
        }
        ++m_newCountsByDigest[files[index].digest];
        for (const QUuid& row : m_rowsByDigest.value(files[index].digest))
            m_formerRows[owner->pupil.id] << row;
    }
}

std::optional<QUuid> MovedFiles::rowOf(qsizetype file) const {
    const QList<QUuid> rows = possibleRowsOf(file);
    const std::optional<Owner>& owner = m_named[file];
    if (!owner || rows.size() != 1 || m_newCountsByDigest.value(m_files[file].digest) != 1)
        return std::nullopt;
    const bool hasRowsName = owner->pupil.isCalled(m_corrections.nameOf(rows.front()).value_or(""));
    const bool isInSharedFolder = m_formerRows.value(owner->pupil.id).size() > 1;
    return owner->isNameless || hasRowsName || isInSharedFolder ? std::optional(rows.front()) : std::nullopt;
}

/// A file that is moved in among another pupil's files is given to that pupil.
QList<QUuid> MovedFiles::possibleRowsOf(qsizetype file) const {
    const std::optional<Owner>& owner = m_named[file];
    if (!owner || !isNew(m_files[file]) || m_pupilsWithOtherFiles.contains(owner->pupil.id))
        return {};
    return m_rowsByDigest.value(m_files[file].digest);
}

bool MovedFiles::isNew(const Submission& file) const {
    return !m_corrections.seenDigests.contains(file.name) && !m_corrections.ownerOf(file.name);
}

void MovedFiles::addFormerRow(const QString& digest, const QUuid& pupil) {
    const QUuid row = rowAfterMerges(pupil, m_corrections.merges);
    if (!digest.isEmpty() && !m_rowsByDigest.value(digest).contains(row))
        m_rowsByDigest[digest] << row;
}

} // namespace lineup::app
