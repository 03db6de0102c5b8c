#include "judge/doubts.h"

#include "judge/file_names.h"
#include "judge/name_words.h"
#include "judge/stranger_finder.h"

namespace lineup::app {
namespace {

using Rows = QList<const PupilRow*>;

/// Whether each row has something to add to the others, and no two have work on one problem.
bool complementEachOther(const Rows& rows) {
    const auto isInSeveralRows = [&](Kind problem) {
        return std::ranges::count_if(
                   rows, [problem](const PupilRow* row) { return !row->marks[problem].files.isEmpty(); }) > 1;
    };
    const auto hasAnyMark = [](const PupilRow* row) {
        return std::ranges::any_of(row->marks,
                                   [](const Mark& mark) { return mark.score() || !mark.files.isEmpty(); });
    };
    return std::ranges::none_of(allKinds, isInSeveralRows) && std::ranges::all_of(rows, hasAnyMark);
}

/// Once the coach has named a row, its files' names no longer say who it may be.
QSet<QString> likenessesOfRow(const PupilRow& row, const QList<ClassFile>& files) {
    QSet<QString> likenesses;
    for (const int index : row.files) {
        const Owner& owner = *files[index].owner;
        if (!owner.isRenamed)
            likenesses |= QSet<QString>(owner.likenesses.begin(), owner.likenesses.end());
    }
    if (!likenesses.isEmpty())
        return likenesses;
    const QStringList ofName = likenessesOfName(row.pupil.name);
    return {ofName.begin(), ofName.end()};
}

/// Pairs such as "Anna Petrova" and "Petrova".
QList<Rows> rowsWithPartOfName(const Marksheet& sheet) {
    struct NamedRow {
        const PupilRow* row;
        NameWords name;
    };
    // Only names that share a word and their numbers need comparing.
    QMap<QString, QList<NamedRow>> byWord;
    for (const PupilRow& row : sheet.rows) {
        const NameWords name(row.pupil.name);
        for (const QString& word : name.words()) {
            if (!row.isLeftOut && !isAnonymous(word))
                byWord[word + name.numbers().join(' ')] << NamedRow{.row = &row, .name = name};
        }
    }
    QList<Rows> pairs;
    for (const QList<NamedRow>& rows : std::as_const(byWord)) {
        for (const NamedRow& full : rows) {
            for (const NamedRow& part : rows) {
                if (part.row != full.row && part.name.mayStandFor(full.name))
                    pairs << QList{full.row, part.row};
            }
        }
    }
    return pairs;
}

/// Pairs of a row that may be a file's owner, and the row that has the file now.
QList<Rows> rowsWithPossibleOwners(const Marksheet& sheet) {
    QList<Rows> pairs;
    for (const PupilRow& row : sheet.rows) {
        for (const int index : row.files) {
            for (const QUuid& id : sheet.files[index].owner->possibleOwners) {
                const PupilRow* other = sheet.rowOf(id);
                if (other && other != &row && !other->isLeftOut && !row.isLeftOut)
                    pairs << QList{other, &row};
            }
        }
    }
    return pairs;
}

/// Pairs of a row that has a file which the coach marked, and the row with that mark, which has no files
/// left. Renaming a pupil's folder leads to this.
QList<Rows> rowsWithMovedWork(const Marksheet& sheet, const Corrections& corrections) {
    QList<Rows> pairs;
    for (const auto& [place, handMarks] : corrections.scores.asKeyValueRange()) {
        const PupilRow* row = sheet.rowOf(place.pupil);
        if (!row || !row->files.isEmpty() || row->isLeftOut)
            continue;
        for (const ClassFile& file : sheet.files) {
            const auto isAboutFile = [&](const HandMark& mark) {
                return mark.work.contains(file.submission.fingerprint);
            };
            if (sheet.counts(file) && std::ranges::any_of(handMarks, isAboutFile))
                pairs << QList{sheet.rowOf(file.owner->pupil.id), row};
        }
    }
    return pairs;
}

QList<Rows> rowsWithOneName(const Marksheet& sheet) {
    QMap<QString, Rows> byName;
    for (const PupilRow& row : sheet.rows) {
        if (!row.isLeftOut)
            byName[comparableName(row.pupil.name)] << &row;
    }
    QList<Rows> groups = byName.values();
    groups.removeIf([](const Rows& rows) { return rows.size() < 2; });
    return groups;
}

/// The group itself or, if the coach has kept two of its rows apart, each of its pairs.
QList<Rows> inPairsIfPartlySettled(const Rows& rows, const Corrections& corrections) {
    QList<Rows> pairs;
    for (qsizetype first = 0; first < rows.size(); ++first) {
        for (const PupilRow* second : rows.sliced(first + 1))
            pairs << Rows{rows[first], second};
    }
    const auto isSettled = [&](const Rows& pair) {
        return corrections.settledDoubts.contains(Doubt::idOf({pair.front()->pupil, pair.back()->pupil}));
    };
    return std::ranges::any_of(pairs, isSettled) ? pairs : QList<Rows>{rows};
}

/// Groups of rows that share a likeness, and solve different problems.
QList<Rows> rowsThatComplement(const Marksheet& sheet, const Corrections& corrections) {
    QMap<QString, Rows> alike;
    for (const PupilRow& row : sheet.rows) {
        if (row.isLeftOut)
            continue;
        for (const QString& likeness : likenessesOfRow(row, sheet.files))
            alike[likeness] << &row;
    }
    QList<Rows> groups;
    for (Rows& rows : alike) {
        if (rows.size() < 2 || !complementEachOther(rows))
            continue;
        // A merge keeps the first name, and a typo is likelier in the row with fewer files.
        const auto fileCountOf = [](const PupilRow* row) { return row->files.size(); };
        std::iter_swap(rows.begin(), std::ranges::max_element(rows, {}, fileCountOf));
        groups << inPairsIfPartlySettled(rows, corrections);
    }
    return groups;
}

Doubt::Cause causeOfLikeness(const Rows& rows, const Marksheet& sheet) {
    QSet<QString> folders;
    for (const PupilRow* row : rows) {
        for (const int index : row->files)
            folders << sheet.files[index].submission.innerPath.section('/', 0, -2);
    }
    if (folders.size() == 1 && !folders.contains(QString()))
        return Doubt::Cause::Folder;
    const auto namesNoPupil = [&](const PupilRow* row) { return isUnnamed(*row, sheet); };
    return std::ranges::all_of(rows, namesNoPupil) ? Doubt::Cause::NamelessFiles : Doubt::Cause::Names;
}

Doubt doubtOn(const Rows& rows, const Marksheet& sheet) {
    Doubt doubt;
    for (const PupilRow* row : rows)
        doubt.pupils << row->pupil;
    doubt.id = Doubt::idOf(doubt.pupils);
    for (const int index : rows.back()->files) {
        if (sheet.files[index].owner->formerOwner == rows.front()->pupil.id)
            doubt.replacedFile = sheet.files[index].submission.name;
    }
    return doubt;
}

/// Sets `FolderDoubt::namesClassmate`.
void findClassmatesNames(QList<FolderDoubt>& doubts, const Marksheet& sheet) {
    if (doubts.isEmpty())
        return;
    QSet<QString> classWords;
    for (const PupilRow& row : sheet.countedRows())
        classWords |= nameWordsIn(row.pupil.name);
    for (FolderDoubt& doubt : doubts) {
        const QSet<QString> ownWords = nameWordsIn(doubt.pupil.name);
        const auto namesClassmate = [&](const QString& path) {
            return (nameWordsIn(withoutProblemAndTry(topNameOf(path))) - ownWords).intersects(classWords);
        };
        doubt.namesClassmate =
            doubt.cause == FolderDoubt::Cause::OtherNames && std::ranges::any_of(doubt.files, namesClassmate);
    }
}

/// By the folder's path, with its class's label.
std::map<QString, FolderDoubt> suspectFoldersOf(const PupilRow& row, const Marksheet& sheet) {
    std::map<QString, FolderDoubt> byFolder;
    for (const int index : row.files) {
        const ClassFile& file = sheet.files[index];
        if (!file.owner->isSuspect || !sheet.counts(file))
            continue;
        FolderDoubt& doubt = byFolder[file.submission.classLabel + file.owner->folder];
        doubt.pupil = row.pupil;
        doubt.folder = file.owner->folder;
        doubt.files << file.submission.innerPath.sliced(doubt.folder.size());
    }
    for (auto& [folder, doubt] : byFolder)
        doubt.id = idDerivedFrom(folder + doubt.files.join('\n'));
    return byFolder;
}

/// "export/a.py" in the row "Fay", but not "lee/a.py" in "Anna Lee". A folder that is only a number is taken
/// for the pupil's number.
bool isInUnrelatedFolder(const ClassFile& file) {
    const Owner& owner = *file.owner;
    return owner.isRenamed && !nameWordsIn(owner.folder).isEmpty() &&
           !nameWordsIn(file.submission.innerPath).intersects(nameWordsIn(owner.pupil.name));
}

/// The row's folders that have several programs, with nothing to say that those are the pupil's.
QList<FolderDoubt> unrelatedFoldersOf(const PupilRow& row, const Marksheet& sheet) {
    QMap<QUuid, FolderDoubt> byId;
    for (const int index : row.files) {
        const ClassFile& file = sheet.files[index];
        if (!sheet.counts(file) || !isInUnrelatedFolder(file))
            continue;
        const QUuid id = FolderDoubt::idOfWholeFolder(file);
        FolderDoubt& doubt = byId[id];
        doubt.id = id;
        doubt.cause = FolderDoubt::Cause::UnrelatedName;
        doubt.pupil = row.pupil;
        doubt.folder = file.owner->folder;
        doubt.files << file.submission.innerPath.sliced(doubt.folder.size());
    }
    QList<FolderDoubt> doubts = byId.values();
    doubts.removeIf([](const FolderDoubt& doubt) { return doubt.files.size() < 2; });
    return doubts;
}

} // namespace

QUuid Doubt::idOf(const QList<Pupil>& pupils) {
    QStringList ids;
    for (const Pupil& pupil : pupils)
        ids << pupil.id.toString();
    ids.sort();
    return idDerivedFrom(ids.join(' '));
}

QUuid FolderDoubt::idOfWholeFolder(const ClassFile& file) {
    return idDerivedFrom("folder " + file.submission.classLabel + file.owner->folder);
}

QList<Doubt> doubtsIn(const Marksheet& sheet, const Corrections& corrections) {
    QList<Doubt> candidates;
    for (const Rows& rows : rowsWithPossibleOwners(sheet) + rowsWithOneName(sheet) +
                                rowsWithPartOfName(sheet) + rowsWithMovedWork(sheet, corrections))
        candidates << doubtOn(rows, sheet);
    for (const Rows& rows : rowsThatComplement(sheet, corrections)) {
        candidates << doubtOn(rows, sheet);
        candidates.back().cause = causeOfLikeness(rows, sheet);
    }
    QList<Doubt> doubts;
    for (const Doubt& doubt : std::as_const(candidates)) {
        if (!corrections.settledDoubts.contains(doubt.id) &&
            std::ranges::count(doubts, doubt.id, &Doubt::id) == 0)
            doubts << doubt;
    }
    return doubts;
}

QList<FolderDoubt> folderDoubtsIn(const Marksheet& sheet, const Corrections& corrections) {
    QHash<QString, QSet<QUuid>> rowsByFolder;
    QHash<QString, QUuid> ownRows; // By folder.
    for (const ClassFile& file : sheet.files) {
        if (!file.owner)
            continue;
        const QString folder = file.submission.classLabel + file.owner->folder;
        rowsByFolder[folder] << file.owner->pupil.id;
        if (!file.owner->isInOtherRow)
            ownRows.insert(folder, file.owner->pupil.id);
    }
    QList<FolderDoubt> doubts;
    for (const PupilRow& row : sheet.rows) {
        for (const auto& [folder, doubt] : suspectFoldersOf(row, sheet)) {
            // Once a folder is split, only what is left in its own row may still be several pupils'.
            const bool isSplitOff = rowsByFolder.value(folder).size() > 1 &&
                                    (doubt.files.size() == 1 || ownRows.value(folder) != row.pupil.id);
            if (!isSplitOff)
                doubts << doubt;
        }
        doubts << unrelatedFoldersOf(row, sheet);
    }
    doubts.removeIf([&](const FolderDoubt& doubt) { return corrections.settledDoubts.contains(doubt.id); });
    findClassmatesNames(doubts, sheet);
    return doubts;
}

bool isUnnamed(const PupilRow& row, const Marksheet& sheet) {
    return !row.files.isEmpty() && sheet.files[row.files.front()].owner->isNameless &&
           isNamelessRow(row.pupil.name);
}

} // namespace lineup::app
