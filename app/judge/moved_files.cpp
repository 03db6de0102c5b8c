#include "judge/moved_files.h"

namespace lineup::app {
namespace {

QString folderOf(const QString& path) {
    return path.section('/', 0, -2);
}

QString fileNameOf(const QString& path) {
    return path.section('/', -1);
}

} // namespace

MovedFiles::MovedFiles(const QList<Submission>& files, const QList<std::optional<Owner>>& named,
                       const Corrections& corrections)
    : m_files(files), m_named(named), m_corrections(corrections) {
    QMap<QString, QString> gone = corrections.seenDigests;
    for (const Submission& file : files)
        gone.remove(file.name);
    for (const auto& [path, digest] : gone.asKeyValueRange()) {
        if (const std::optional<QUuid> pupil = corrections.ownerOf(path))
            m_goneByDigest.insert(digest, {.path = path, .row = rowAfterMerges(*pupil, corrections.merges)});
    }
    for (const auto& [key, pupil] : corrections.lostFiles.asKeyValueRange()) {
        const LostFile lost = LostFile::fromKey(key);
        m_goneByDigest.insert(lost.digest,
                              {.path = lost.name, .row = rowAfterMerges(pupil, corrections.merges)});
    }
    m_goneByDigest.remove(QString());

    for (qsizetype index = 0; index < files.size(); ++index) {
        const std::optional<Owner>& owner = named[index];
        if (!owner)
            continue;
        const QList<Origin> origins = originsOf(index);
        for (const Origin& origin : origins)
            m_originsByPupil.insert(owner->pupil.id, origin);
        if (!origins.isEmpty())
            ++m_arrivalsByDigest[files[index].digest];
        else if (files[index].isProgram())
            m_pupilsWithOtherFiles << owner->pupil.id;
    }
}

/// Pupils copy from each other, so the content alone is not enough.
std::optional<MovedFiles::Origin> MovedFiles::originOf(qsizetype file) const {
    const QList<Origin> origins = originsOf(file);
    const std::optional<Owner>& owner = m_named[file];
    if (!owner || origins.size() != 1 || m_arrivalsByDigest.value(m_files[file].digest) != 1)
        return std::nullopt;
    const Origin& origin = origins.front();
    if (owner->pupil.isCalled(m_corrections.nameOf(origin.row).value_or("")))
        return origin;
    const bool keepsName = fileNameOf(origin.path) == fileNameOf(m_files[file].name);
    return keepsName && (owner->isNameless || isFromSharedFolder(file)) ? std::optional(origin)
                                                                        : std::nullopt;
}

/// A file that is moved in among another pupil's files is given to that pupil.
QList<QUuid> MovedFiles::possibleRowsOf(qsizetype file) const {
    const std::optional<Owner>& owner = m_named[file];
    if (!owner || m_pupilsWithOtherFiles.contains(owner->pupil.id))
        return {};
    QList<QUuid> rows;
    for (const Origin& origin : originsOf(file))
        rows << origin.row;
    return rows;
}

QList<MovedFiles::Origin> MovedFiles::originsOf(qsizetype file) const {
    const Submission& submission = m_files[file];
    const bool isKnown =
        m_corrections.seenDigests.contains(submission.name) || m_corrections.ownerOf(submission.name);
    return isKnown ? QList<Origin>() : m_goneByDigest.values(submission.digest);
}

/// Whether another row's file has come along from the same folder, which has then been renamed.
bool MovedFiles::isFromSharedFolder(qsizetype file) const {
    const Origin own = originsOf(file).front();
    const auto isNeighbourFromOtherRow = [&](const Origin& other) {
        return other.row != own.row && !folderOf(own.path).isEmpty() &&
               folderOf(other.path) == folderOf(own.path);
    };
    return std::ranges::any_of(m_originsByPupil.values(m_named[file].value().pupil.id),
                               isNeighbourFromOtherRow);
}

} // namespace lineup::app
