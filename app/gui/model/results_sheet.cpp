#include "gui/model/results_sheet.h"

#include "presentation/text.h"

#include <algorithm>
#include <set>

namespace lineup::app {
namespace {

/// A hand-in, and the number of each of its puzzles.
struct PlacedHandIn {
    const HandIn* handIn = nullptr;
    // As the hand-in has them, unless the teacher has made it another pupil's first attempt.
    int attempt = 1;
    int disownedCount = 0;
    QList<int> numbers{};
};

/// Gives each distinct puzzle a number, in the order in which they are first seen.
class PuzzleNumbering {
public:
    /// A puzzle that comes twice in one list gets two numbers.
    QList<int> numbersOf(const QStringList& puzzles) {
        QHash<QString, int> repeats;
        QList<int> numbers;
        for (const QString& puzzle : puzzles) {
            const QString key = QString::number(++repeats[puzzle]) + ' ' + puzzle;
            if (!m_numbers.contains(key))
                m_numbers.insert(key, static_cast<int>(m_numbers.size()) + 1);
            numbers << m_numbers.value(key);
        }
        return numbers;
    }

private:
    QHash<QString, int> m_numbers;
};

/// The lesson's hand-ins, the earliest first.
QList<PlacedHandIn> placedHandInsOf(const Lesson& lesson) {
    QList<PlacedHandIn> all;
    for (const HandIn& handIn : lesson.results.handIns) {
        if (lesson.results.isSeparated(handIn))
            all << PlacedHandIn{.handIn = &handIn};
        else
            all << PlacedHandIn{
                .handIn = &handIn, .attempt = handIn.attempt, .disownedCount = handIn.disownedCount};
    }
    std::ranges::sort(all, {}, [](const PlacedHandIn& placed) {
        return std::pair(placed.handIn->started.toMSecsSinceEpoch(), placed.handIn->id);
    });
    PuzzleNumbering numbering;
    QStringList puzzles;
    for (const auto& entry : lesson.entries)
        puzzles << judgeText(entry->puzzle);
    numbering.numbersOf(puzzles);
    for (PlacedHandIn& placed : all) {
        puzzles.clear();
        for (const TaskMark& mark : placed.handIn->marks)
            puzzles << (mark.task ? judgeText(mark.task->entry->puzzle) : mark.title);
        placed.numbers = numbering.numbersOf(puzzles);
    }
    return all;
}

/// Fills the row's gaps from an attempt that counts. Returns false if that answers a puzzle otherwise than
/// the row does.
bool addToMarks(const PlacedHandIn& placed, const QList<int>& columns, ResultsRow& row) {
    bool agrees = true;
    for (qsizetype index = 0; index < placed.numbers.size(); ++index) {
        const TaskMark& mark = placed.handIn->marks.at(index);
        const qsizetype column =
            std::ranges::lower_bound(columns, placed.numbers.at(index)) - columns.begin();
        std::optional<TaskMark>& cell = row.marks[column];
        if (!cell || cell->isOpen()) {
            cell = mark;
            row.date = std::max(row.date, placed.handIn->time.toLocalTime().date());
        } else if (!mark.isOpen() && mark.isRight() != cell->isRight()) {
            agrees = false;
        }
    }
    return agrees;
}

/// What the teacher has said of each hand-in: see `LessonResults::countedHandIns`.
using Choices = QMap<QUuid, bool>;

bool isDisputed(const PlacedHandIn& placed, const Choices& choices) {
    return placed.disownedCount > 0 && !choices.contains(placed.handIn->id);
}

/// See `ResultsRow::laterHandIn`.
const PlacedHandIn& laterAmong(const QList<PlacedHandIn>& handIns, const Choices& choices) {
    return *std::ranges::max_element(handIns, {}, [&](const PlacedHandIn& placed) {
        return std::tuple(isDisputed(placed, choices), placed.disownedCount > 0, placed.attempt,
                          placed.handIn->doneCount());
    });
}

/// A pupil has several first attempts after working on two computers, or if the lesson was sent again with
/// other puzzles. The earliest answer to each puzzle counts then. A chosen attempt goes before them, and
/// replaces those from its own profile.
ResultsRow rowFrom(const QList<PlacedHandIn>& handIns, const QList<int>& columns, const Choices& choices) {
    const int first = std::ranges::min(handIns, {}, &PlacedHandIn::attempt).attempt;
    const auto chosen = std::ranges::find_if(
        handIns, [&](const PlacedHandIn& placed) { return choices.value(placed.handIn->id); });
    const PlacedHandIn& later = laterAmong(handIns, choices);
    ResultsRow row{.marks = QList<std::optional<TaskMark>>(columns.size()),
                   .laterHandIn = later.attempt > 1 ? later.handIn->id : QUuid(),
                   .isAttemptChosen = chosen != handIns.end(),
                   .disownedCount = later.disownedCount,
                   .isDisputed = isDisputed(later, choices)};
    row.lacksFirstAttempt = first > 1 && !row.isAttemptChosen;

    ResultsRow ifLaterCounted{.marks = row.marks};
    if (row.isDisputed)
        addToMarks(later, columns, ifLaterCounted);
    row.laterMarks = ifLaterCounted.marks;

    if (row.isAttemptChosen)
        addToMarks(*chosen, columns, row);
    for (const PlacedHandIn& placed : handIns) {
        const bool isOfChosenProfile =
            row.isAttemptChosen && placed.handIn->profile == chosen->handIn->profile;
        bool agreesWithMark = false;
        if (placed.attempt == (isOfChosenProfile ? chosen->attempt : first))
            agreesWithMark = addToMarks(placed, columns, row);
        if ((!agreesWithMark || row.lacksFirstAttempt) && placed.handIn->doneCount() > 0)
            row.otherScores << placed.handIn->rightCount();
        if (placed.attempt > first)
            row.laterAttempts << placed.handIn->id;
    }
    return row;
}

/// The name on the pupil's latest hand-in, unless the teacher has given another.
QString nameOfRow(const QUuid& pupil, const QList<PlacedHandIn>& handIns, const LessonResults& results) {
    const auto timeOf = [](const PlacedHandIn& placed) { return placed.handIn->time; };
    const QString name = results.names.value(pupil, std::ranges::max(handIns, {}, timeOf).handIn->pupilName);
    return name.isEmpty() ? Text::tr("Guest") : name;
}

/// The names of the other rows that came from the same profiles as these hand-ins.
QStringList otherNamesOf(const QList<PlacedHandIn>& handIns,
                         const QMultiHash<QUuid, const HandIn*>& byProfile, const LessonResults& results) {
    QStringList names;
    for (const PlacedHandIn& placed : handIns) {
        if (results.isSeparated(*placed.handIn))
            continue;
        for (const HandIn* other : byProfile.values(placed.handIn->profile)) {
            if (!results.isSeparated(*other) && results.rowOf(*other) != results.rowOf(*placed.handIn))
                names << other->pupilName;
        }
    }
    names.removeDuplicates();
    return names;
}

/// `presentNames` are those on all the hand-ins, by `comparableName`.
QStringList absentNamesakesIn(const QList<PlacedHandIn>& handIns, const QSet<QString>& presentNames) {
    QStringList names;
    for (const PlacedHandIn& placed : handIns)
        names << placed.handIn->namesakes;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return presentNames.contains(comparableName(name)); });
    return names;
}

/// Whoever began first keeps the name as it is.
void numberNamesakes(QList<ResultsRow>& rows) {
    QHash<QString, int> counts;
    for (const ResultsRow& row : std::as_const(rows))
        ++counts[comparableName(row.pupil.name)];
    QHash<QString, int> lastNumbers;
    for (ResultsRow& row : rows) {
        const QString name = row.pupil.name;
        row.hasNamesake = counts.value(comparableName(name)) > 1;
        int& number = lastNumbers[comparableName(name)];
        if (++number == 1)
            continue;
        while (counts.contains(comparableName(withNamesakeNumber(name, number))))
            ++number;
        row.pupil.name = withNamesakeNumber(name, number);
    }
}

} // namespace

QList<TaskMark> ResultsRow::givenMarks() const {
    QList<TaskMark> given;
    for (const std::optional<TaskMark>& mark : marks) {
        if (mark)
            given << *mark;
    }
    return given;
}

bool ResultsRow::isDisputedAt(qsizetype column) const {
    const std::optional<TaskMark>& later = laterMarks.at(column);
    const TaskMark first = marks.at(column).value_or(TaskMark());
    return later && (later->isRight() != first.isRight() || later->isOpen() != first.isOpen());
}

int ResultsRow::rightCount() const {
    return static_cast<int>(std::ranges::count_if(givenMarks(), &TaskMark::isRight));
}

int ResultsRow::hintCount() const {
    int count = 0;
    for (const TaskMark& mark : givenMarks())
        count += mark.hints;
    return count;
}

ResultsSheet ResultsSheet::of(const Lesson& lesson) {
    const LessonResults& results = lesson.results;
    std::set<int> numbers;
    QMultiHash<QUuid, const HandIn*> byProfile;
    QSet<QString> presentNames;
    QList<QUuid> pupils;
    QHash<QUuid, QList<PlacedHandIn>> byPupil;
    for (const PlacedHandIn& placed : placedHandInsOf(lesson)) {
        numbers.insert(placed.numbers.begin(), placed.numbers.end());
        const QUuid pupil = results.rowOf(*placed.handIn);
        if (!byPupil.contains(pupil))
            pupils << pupil;
        byPupil[pupil] << placed;
        presentNames << comparableName(placed.handIn->pupilName);
        if (!placed.handIn->profile.isNull())
            byProfile.insert(placed.handIn->profile, placed.handIn);
    }
    ResultsSheet sheet{.numbers = {numbers.begin(), numbers.end()}};
    for (const QUuid& pupil : std::as_const(pupils)) {
        ResultsRow row = rowFrom(byPupil[pupil], sheet.numbers, results.countedHandIns);
        row.pupil = {.id = pupil, .name = nameOfRow(pupil, byPupil[pupil], results)};
        row.otherNames = otherNamesOf(byPupil[pupil], byProfile, results);
        row.absentNamesakes = absentNamesakesIn(byPupil[pupil], presentNames);
        sheet.rows << row;
    }
    numberNamesakes(sheet.rows);
    std::ranges::sort(sheet.rows, ClassListOrder(), &ResultsRow::pupil);
    return sheet;
}

const ResultsRow* ResultsSheet::rowOf(const QUuid& pupil) const {
    const auto found = std::ranges::find(rows, pupil, [](const ResultsRow& row) { return row.pupil.id; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace lineup::app
