#include "judge/corrected_owners.h"

#include "judge/file_names.h"
#include "judge/moved_files.h"
#include "judge/name_words.h"
#include "judge/stranger_finder.h"

namespace lineup::app {
namespace {

/// The name that the file, or the subfolder that it is in, has within its owner's folder.
QString ownNameOf(const Submission& file, const Owner& owner) {
    const bool isInFolder = !owner.folder.isEmpty() && file.innerPath.startsWith(owner.folder);
    const QString path =
        isInFolder ? file.innerPath.sliced(owner.folder.size()) : file.innerPath.section('/', -1);
    const QString name = topNameOf(path);
    const QString rest = withoutProblemAndTry(name);
    return rest.isEmpty() || owner.pupil.isCalled(rest) ? name : rest;
}

/// A file that the coach has put into a row.
struct PlacedFile {
    QString ownName;
    QUuid row;
};

QList<QUuid> rowsOf(const QList<PlacedFile>& files) {
    QList<QUuid> rows;
    for (const PlacedFile& file : files) {
        if (!rows.contains(file.row))
            rows << file.row;
    }
    return rows;
}

/// Such as "kim" for "kim (1)".
QList<PlacedFile> filesWithLikeName(QList<PlacedFile> files, const QString& name) {
    const QStringList likenesses = likenessesOfName(name);
    const auto isShared = [&](const QString& likeness) { return likenesses.contains(likeness); };
    files.removeIf([&](const PlacedFile& file) {
        return std::ranges::none_of(likenessesOfName(file.ownName), isShared);
    });
    return files;
}

/// The owner of a file that the coach has not placed. `owner` is the one that the names give, and `placed`
/// are that pupil's other files.
Owner ownerOfLateFile(const Submission& file, Owner owner, const QList<PlacedFile>& placed,
                      const Corrections& corrections) {
    const QList<QUuid> rows = rowsOf(placed);
    if (rows.isEmpty())
        return owner;
    const QString name = ownNameOf(file, owner);
    QList<PlacedFile> sameName = placed;
    if (rows.size() > 1)
        sameName.removeIf(
            [&](const PlacedFile& other) { return other.ownName.compare(name, Qt::CaseInsensitive) != 0; });
    if (rowsOf(sameName).size() == 1) {
        owner.pupil.id = sameName.front().row;
        return owner;
    }
    const QUuid folderRow = owner.pupil.id;
    owner.pupil = Pupil::knownAs(owner.pupil.name + " (" + name + ')');
    if (isAnonymous(withoutProblemAndTry(name))) {
        owner.possibleOwners << rows;
    } else {
        owner.pupil.name = name;
        owner.likenesses = likenessesOfName(name);
        owner.possibleOwners << rowsOf(filesWithLikeName(placed, name));
        if (!corrections.names.contains(folderRow))
            owner.possibleOwners << folderRow;
    }
    return owner;
}

/// The rows of those whom this name may stand for, as "anna" may for "Anna Berg".
QList<QUuid> rowsWithFullerName(const QString& name, const QList<std::optional<Owner>>& owners,
                                const Corrections& corrections) {
    const NameWords words(name);
    QList<QUuid> rows;
    for (const std::optional<Owner>& owner : owners) {
        if (!owner || owner->pupil.isCalled(name) || !words.mayStandFor(NameWords(owner->pupil.name)))
            continue;
        const QUuid row = rowAfterMerges(owner->pupil.id, corrections.merges);
        if (!rows.contains(row))
            rows << row;
    }
    return rows;
}

/// That one file called "anna" is Anna Li's does not show that the next is not Anna Berg's.
void keepApartIfAmbiguous(const Submission& file, Owner& owner, const QList<std::optional<Owner>>& named,
                          const Corrections& corrections) {
    const QList<QUuid> rows = rowsWithFullerName(owner.pupil.name, named, corrections);
    if (rows.size() < 2 || !rows.contains(owner.pupil.id))
        return;
    owner.pupil = Pupil::knownAs(owner.pupil.name + " (" + stemOf(file.innerPath.section('/', -1)) + ')');
    owner.possibleOwners = rows;
    owner.likenesses.clear();
}

/// Whether a new or changed file may not belong in this row, since its path does not name the row's pupil.
/// That is so for a loose "dice.py", and for "stuff/a.py" once the coach has renamed the row "stuff" to
/// "Fay". `named` is the file's owner by the names alone.
bool mayBeAnothers(const Submission& file, const Owner& named, const QString& rowName) {
    if (named.isNameless)
        return true;
    const bool isRenamedFolder = !named.folder.isEmpty() && !named.pupil.isCalled(rowName);
    return isRenamedFolder && !nameWordsIn(file.innerPath).intersects(nameWordsIn(rowName));
}

/// The file may be the same pupil's next try, or another pupil's work.
void keepApartFrom(QUuid row, const Submission& file, Owner& owner) {
    owner.pupil = {.id = idDerivedFrom(file.name + '\n' + file.digest), .name = file.name};
    owner.isNameless = true;
    owner.isSuspect = false;
    owner.possibleOwners = {row};
    owner.likenesses.clear();
}

class OwnerCorrector {
public:
    OwnerCorrector(const QList<Submission>& files, const SolvedProblems& solved,
                   const Corrections& corrections)
        : m_files(files), m_corrections(corrections),
          m_named(ownersOf(files, solved, corrections.sharedFolders.keys())),
          m_moved(files, m_named, corrections) {
        for (qsizetype index = 0; index < files.size(); ++index) {
            const std::optional<Owner>& owner = m_named[index];
            if (!owner)
                continue;
            if (const std::optional<QUuid> row = corrections.ownerOf(files[index].name))
                m_placed[owner->pupil.id]
                    << PlacedFile{.ownName = ownNameOf(files[index], *owner), .row = *row};
            if (corrections.seenDigests.contains(files[index].name))
                m_seenPupils << owner->pupil.id;
        }
    }

    std::optional<Owner> ownerOf(qsizetype index) const {
        if (!m_named[index])
            return std::nullopt;
        const Submission& file = m_files[index];
        Owner owner = *m_named[index];
        if (const std::optional<MovedFiles::Origin> origin = m_moved.originOf(index)) {
            owner.pupil.id = origin->row;
            owner.formerPath = origin->path;
        } else {
            owner = placedOwnerOf(file, owner);
            keepApartIfNew(file, *m_named[index], owner);
            owner.possibleOwners = m_moved.possibleRowsOf(index) + owner.possibleOwners;
        }
        for (QUuid& other : owner.possibleOwners)
            other = rowAfterMerges(other, m_corrections.merges);
        const QString name = m_corrections.nameOf(owner.pupil.id).value_or(owner.pupil.name);
        owner.isRenamed = !owner.pupil.isCalled(name);
        owner.isInOtherRow = owner.pupil.id != m_named[index]->pupil.id;
        owner.pupil.name = name;
        return owner;
    }

private:
    Owner placedOwnerOf(const Submission& file, Owner owner) const {
        if (const std::optional<QUuid> row = m_corrections.ownerOf(file.name)) {
            owner.pupil.id = *row;
            return owner;
        }
        owner = ownerOfLateFile(file, owner, m_placed.value(owner.pupil.id), m_corrections);
        owner.pupil.id = rowAfterMerges(owner.pupil.id, m_corrections.merges);
        if (owner.isLoose && m_corrections.nameOf(owner.pupil.id))
            keepApartIfAmbiguous(file, owner, m_named, m_corrections);
        return owner;
    }

    /// For a file that has come or changed since the coach corrected its row.
    void keepApartIfNew(const Submission& file, const Owner& named, Owner& owner) const {
        const QUuid row = owner.pupil.id;
        const std::optional<QString> rowName = m_corrections.nameOf(row);
        const bool isSeen = m_corrections.seenDigests.contains(file.name);
        const bool isNew = isSeen ? m_corrections.seenDigests.value(file.name) != file.digest
                                  : file.isProgram() && m_seenPupils.contains(named.pupil.id);
        if (!isNew || !rowName || !mayBeAnothers(file, named, *rowName))
            return;
        keepApartFrom(row, file, owner);
        if (isSeen)
            owner.formerOwner = row;
    }

    const QList<Submission>& m_files;
    const Corrections& m_corrections;
    QList<std::optional<Owner>> m_named; ///< By the names alone. The next two go by these pupils.
    QHash<QUuid, QList<PlacedFile>> m_placed;
    QSet<QUuid> m_seenPupils; ///< Those with a file in `Corrections::seenDigests`.
    MovedFiles m_moved;
};

} // namespace

QList<std::optional<Owner>> correctedOwnersOf(const QList<Submission>& files, const SolvedProblems& solved,
                                              const Corrections& corrections) {
    const OwnerCorrector corrector(files, solved, corrections);
    QList<std::optional<Owner>> owners;
    for (qsizetype index = 0; index < files.size(); ++index)
        owners << corrector.ownerOf(index);
    return owners;
}

} // namespace lineup::app
