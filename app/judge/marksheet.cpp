#include "judge/marksheet.h"

#include "judge/doubts.h"

namespace lineup::app {
namespace {

/// The greatest comes first among a pupil's files for one problem.
struct TryRank {
    bool hasScore = false;
    int points = 0;
    bool isCleanPass = false; ///< It beats a pass by luck.
    bool isOutstanding = false;
    bool isProgram = false;
    qint64 saved = 0;

    auto operator<=>(const TryRank&) const = default;
};

TryRank tryRankOf(const ClassFile& file) {
    const bool hasScore = file.hasScore();
    return {.hasScore = hasScore,
            .points = hasScore ? file.points() : 0,
            .isCleanPass = hasScore && file.grade->report.passedAll() && !file.grade->report.failure(),
            .isOutstanding = file.isOutstanding(),
            .isProgram = file.submission.isProgram(),
            .saved = file.submission.saved.toSecsSinceEpoch()};
}

bool mayBeWork(const ClassFile& file) {
    return file.state != ClassFile::State::Helper && file.submission.type != Submission::Type::EmptyFolder;
}

/// The files for that problem, the best first. An executable stands in only where nothing else does.
QList<int> triesAt(Kind problem, const PupilRow& row, const QList<ClassFile>& files) {
    QList<int> tries = row.files;
    tries.removeIf([&](int index) { return files[index].problem != problem || !mayBeWork(files[index]); });
    const auto isBesideSource = [&](int index) {
        return files[index].state == ClassFile::State::BesideSource;
    };
    if (!std::ranges::all_of(tries, isBesideSource))
        tries.removeIf(isBesideSource);
    std::ranges::sort(tries, [&](int one, int other) {
        const auto order = tryRankOf(files[one]) <=> tryRankOf(files[other]);
        return order != 0 ? order > 0 : one < other;
    });
    return tries;
}

QStringList sortedAndDistinct(QStringList texts) {
    texts.sort();
    texts.removeDuplicates();
    return texts;
}

QStringList workIn(const QList<int>& tries, const QList<ClassFile>& files) {
    QStringList fingerprints;
    for (const int index : tries)
        fingerprints << files[index].submission.fingerprint;
    return sortedAndDistinct(fingerprints);
}

/// If all of a cell's files have left the class's folder, there is nothing new to look at.
bool hasWorkChanged(const QStringList& now, const QStringList& earlier, const QList<ClassFile>& files) {
    if (!now.isEmpty())
        return now != earlier;
    return std::ranges::any_of(
        files, [&](const ClassFile& file) { return earlier.contains(file.submission.fingerprint); });
}

void applyHandMarks(const HandMarks& handMarks, Kind problem, int maximum, const QList<ClassFile>& files,
                    Mark& mark) {
    QList<int> points;
    QStringList work;
    mark.change = Mark::Change::None;
    for (const HandMark& handMark : handMarks) {
        const int capped = std::min(maximum, handMark.points);
        if (!points.contains(capped))
            points << capped;
        work << handMark.work;
        if (handMark.maximum != maximum)
            mark.change = Mark::Change::Maximum;
    }
    const bool hasMoved = std::ranges::count(handMarks, problem, &HandMark::problem) < handMarks.size();
    if (hasMoved || hasWorkChanged(mark.work, sortedAndDistinct(work), files))
        mark.change = Mark::Change::Work;
    std::ranges::sort(points);
    if (points.size() == 1)
        mark.value = Score{.points = points.front(), .isSetByHand = true};
    else
        mark.value = RivalScores{.points = points};
}

/// Puts the chosen file first, if it is still there.
void applyChosenTry(const ChosenTry& choice, const QList<ClassFile>& files, Mark& mark) {
    const auto isChosen = [&](int index) { return files[index].submission.name == choice.file; };
    const qsizetype place = std::ranges::find_if(std::as_const(mark.files), isChosen) - mark.files.cbegin();
    mark.isTryChosen = place < mark.files.size();
    if (mark.isTryChosen)
        mark.files.move(place, 0);
    if (!mark.files.isEmpty() && (!mark.isTryChosen || mark.work != choice.work))
        mark.change = Mark::Change::Work;
}

QString textOf(const Comments& comments) {
    QStringList texts;
    for (const Comment& comment : comments)
        texts << comment.text;
    texts.removeDuplicates();
    return texts.join('\n');
}

Mark markAt(const MarkPlace& place, int maximum, const PupilRow& row, const QList<ClassFile>& files,
            const Corrections& corrections) {
    Mark mark{.files = triesAt(place.problem, row, files),
              .comment = textOf(corrections.comments.value(place))};
    mark.work = workIn(mark.files, files);
    if (corrections.tries.contains(place))
        applyChosenTry(corrections.tries.value(place), files, mark);

    const auto isWaiting = [&](int index) { return files[index].state == ClassFile::State::Waiting; };
    if (corrections.scores.contains(place))
        applyHandMarks(corrections.scores.value(place), place.problem, maximum, files, mark);
    else if (mark.files.isEmpty() ? std::ranges::any_of(row.unplaced, isWaiting)
                                  : isWaiting(mark.files.front()))
        mark.value = Waiting();
    else if (mark.files.isEmpty())
        mark.value = NotHandedIn();
    else if (files[mark.files.front()].hasScore())
        mark.value = Score{.points = files[mark.files.front()].points()};
    else
        mark.value = NotGraded();
    return mark;
}

/// Whether the pupil's outstanding programs, executable, archives or lost file, or the coach's answer to a
/// question, could change this mark.
bool mayChange(const Mark& mark, int maximum, const PupilRow& row, const QList<ClassFile>& files) {
    const auto isOutstanding = [&](int index) {
        return files[index].isOutstanding() || files[index].submission.type == Submission::Type::Archive;
    };
    if (mark.isInQuestion() || (!row.lostFile.isEmpty() && std::holds_alternative<NotHandedIn>(mark.value)))
        return true;
    if (mark.isSetByHand() || (mark.score() && mark.score()->points == maximum))
        return false;
    if (!mark.files.isEmpty() && files[mark.files.front()].state == ClassFile::State::BesideSource)
        return true;
    if (mark.isTryChosen)
        return isOutstanding(mark.files.front());
    return std::ranges::any_of(mark.files + row.unplaced, isOutstanding);
}

void addMarks(PupilRow& row, const Marksheet& sheet, const Corrections& corrections) {
    for (const int index : std::as_const(row.files)) {
        const ClassFile& file = sheet.files[index];
        if (!file.problem && mayBeWork(file) && file.state != ClassFile::State::BesideSource)
            row.unplaced << index;
        if (file.isCounted())
            row.total = 0;
    }
    for (const Kind problem : sheet.problems) {
        const Mark mark =
            markAt({row.pupil.id, problem}, sheet.maxima[problem], row, sheet.files, corrections);
        row.marks[problem] = mark;
        if (mark.score())
            row.total = row.total.value_or(0) + mark.score()->points;
        if (mark.rivals())
            row.total = row.total.value_or(0);
    }
    const auto isOpen = [&](Kind problem) {
        return mayChange(row.marks[problem], sheet.maxima[problem], row, sheet.files);
    };
    row.isTotalFinal = !row.total || std::ranges::none_of(sheet.problems, isOpen);
}

bool mayHaveClassmatesFile(const PupilRow& row, const QList<FolderDoubt>& doubts) {
    return std::ranges::any_of(doubts, [&](const FolderDoubt& doubt) {
        return doubt.namesClassmate && doubt.pupil.id == row.pupil.id;
    });
}

/// A loose helper is nobody's work.
bool needsNoRow(const PupilRow& row, const QList<ClassFile>& files) {
    return std::ranges::all_of(row.files, [&](int index) {
        return files[index].owner->isLoose && files[index].state == ClassFile::State::Helper;
    });
}

/// By row, a file that was that pupil's until another replaced it.
QHash<QUuid, QString> lostFilesIn(const QList<ClassFile>& files, const Corrections& corrections) {
    QHash<QUuid, QString> lost;
    for (const auto& [key, pupil] : corrections.lostFiles.asKeyValueRange()) {
        const QUuid row = rowAfterMerges(pupil, corrections.merges);
        const LostFile lostFile = LostFile::fromKey(key);
        // The pupil may have the same work again, or the new file may have turned out to be theirs.
        const auto makesUpForIt = [&](const ClassFile& file) {
            return file.owner && file.owner->pupil.id == row &&
                   (file.submission.digest == lostFile.digest || file.submission.name == lostFile.name);
        };
        if (std::ranges::none_of(files, makesUpForIt))
            lost.insert(row, lostFile.name);
    }
    for (const ClassFile& file : files) {
        if (file.owner && file.owner->formerOwner)
            lost.insert(*file.owner->formerOwner, file.submission.name);
    }
    return lost;
}

QList<PupilRow> rowsFor(const QList<ClassFile>& files, const Corrections& corrections) {
    QHash<QUuid, PupilRow> byId;
    for (int index = 0; index < files.size(); ++index) {
        const ClassFile& file = files[index];
        if (!file.owner)
            continue;
        PupilRow& row = byId[file.owner->pupil.id];
        row.pupil = file.owner->pupil;
        row.files << index;
    }
    byId.removeIf([&](const auto& row) { return needsNoRow(row.value(), files); });
    // A pupil whose files are gone keeps a row if one was replaced, or the coach has written to them.
    const QHash<QUuid, QString> lostFiles = lostFilesIn(files, corrections);
    QList<QUuid> lasting = lostFiles.keys();
    for (const MarkPlace& place : corrections.scores.keys() + corrections.comments.keys())
        lasting << place.pupil;
    for (const QUuid& pupil : std::as_const(lasting)) {
        if (!byId.contains(pupil))
            byId.insert(pupil, {.pupil = {.id = pupil, .name = corrections.nameOf(pupil).value_or("")}});
    }
    QList<PupilRow> rows = byId.values();
    for (PupilRow& row : rows) {
        row.isLeftOut = corrections.leftOut.contains(row.pupil.id);
        row.lostFile = lostFiles.value(row.pupil.id);
    }
    const ClassListOrder isListedBefore;
    std::ranges::sort(rows, [&](const PupilRow& a, const PupilRow& b) {
        return a.isLeftOut != b.isLeftOut ? b.isLeftOut : isListedBefore(a.pupil, b.pupil);
    });
    return rows;
}

} // namespace

Marksheet Marksheet::of(const Gradebook& book) {
    const Corrections& corrections = book.decisions.corrections;
    Marksheet sheet;
    sheet.files = classFilesOf(book);
    sheet.maxima = PerKind<int>([&](Kind kind) { return book.decisions.rules[kind].testCount(); });
    sheet.problems =
        book.onlyProblem ? QList{*book.onlyProblem} : QList<Kind>(allKinds.begin(), allKinds.end());
    sheet.rows = rowsFor(sheet.files, corrections);
    QSet<int> inRows;
    for (PupilRow& row : sheet.rows) {
        addMarks(row, sheet, corrections);
        if (row.isLeftOut)
            sheet.m_leftOutPupils << row.pupil.id;
        for (const int index : std::as_const(row.files))
            inRows << index;
    }
    sheet.doubts = doubtsIn(sheet, corrections);
    sheet.folderDoubts = folderDoubtsIn(sheet, corrections);
    for (PupilRow& row : sheet.rows) {
        if (mayHaveClassmatesFile(row, sheet.folderDoubts))
            row.isTotalFinal = false;
    }
    sheet.leftOut = book.found.leftOut;
    for (int index = 0; index < sheet.files.size(); ++index) {
        const ClassFile& file = sheet.files[index];
        if (!inRows.contains(index) || (file.submission.isProgram() && !file.isCounted()))
            sheet.leftOut << file.submission.name;
        else if (sheet.counts(file) && !file.submission.digest.isEmpty())
            sheet.filesByDigest[file.submission.digest] << index;
    }
    // A message names only the first few, and a file at the top is the likeliest to be somebody's work.
    std::ranges::sort(sheet.leftOut, {},
                      [](const QString& name) { return std::pair(name.count('/'), name); });
    return sheet;
}

const PupilRow* Marksheet::rowOf(const QUuid& pupil) const {
    const auto found = std::ranges::find_if(rows, [&](const PupilRow& row) { return row.pupil.id == pupil; });
    return found == rows.end() ? nullptr : &*found;
}

QList<PupilRow> Marksheet::countedRows() const {
    QList<PupilRow> counted = rows;
    counted.removeIf(std::mem_fn(&PupilRow::isLeftOut));
    return counted;
}

QList<int> Marksheet::twinsOf(int file) const {
    if (!counts(files[file]))
        return {};
    constexpr qsizetype enough = 6;
    QList<int> twins;
    for (const int other : filesByDigest.value(files[file].submission.digest)) {
        if (files[other].owner->pupil.id != files[file].owner->pupil.id)
            twins << other;
        if (twins.size() == enough)
            break;
    }
    return twins;
}

std::optional<MarkPlace> Marksheet::firstMarkInQuestion() const {
    for (const PupilRow& row : rows) {
        for (const Kind problem : problems) {
            if (!row.isLeftOut && row.marks[problem].isInQuestion())
                return MarkPlace{row.pupil.id, problem};
        }
    }
    return std::nullopt;
}

int Marksheet::questionCount() const {
    qsizetype count = doubts.size() + folderDoubts.size();
    for (const PupilRow& row : countedRows())
        count +=
            std::ranges::count_if(problems, [&](Kind problem) { return row.marks[problem].isInQuestion(); });
    return static_cast<int>(count);
}

int Marksheet::maxTotal() const {
    int sum = 0;
    for (const Kind problem : problems)
        sum += maxima[problem];
    return sum;
}

bool Marksheet::counts(const ClassFile& file) const {
    return file.owner && file.isCounted() && !m_leftOutPupils.contains(file.owner->pupil.id);
}

} // namespace lineup::app
