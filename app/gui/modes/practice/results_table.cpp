#include "gui/modes/practice/results_table.h"

#include "presentation/csv.h"
#include "presentation/verdicts.h"

#include <QMap>

#include <map>

namespace lineup::app {
namespace {

/// Each candidate with their count, as in "knight ×3": the most frequent first, and otherwise by name.
QStringList byFrequency(const QList<Candidate>& candidates) {
    std::map<Candidate, int> byCandidate;
    for (const Candidate& candidate : candidates)
        ++byCandidate[candidate];
    QMap<QString, int> counts;
    for (const auto& [candidate, count] : byCandidate)
        counts.insert(titleInSentence(candidate), count);
    QStringList names = counts.keys();
    std::ranges::sort(names, [&](const QString& one, const QString& other) {
        if (counts.value(one) != counts.value(other))
            return counts.value(one) > counts.value(other);
        return one < other;
    });
    for (QString& name : names)
        name += " ×" + QString::number(counts.value(name));
    return names;
}

QString notesOn(const ResultsRow& row) {
    const QList<TaskMark> marks = row.givenMarks();
    QList<Candidate> mistakes;
    for (const TaskMark& mark : marks)
        mistakes << mark.missed << mark.extra;
    QStringList notes;
    if (row.lacksFirstAttempt)
        notes << Text::tr("the first attempt under this name is missing");
    if (row.disownedCount > 0)
        notes << Text::tr("says that somebody else gave %n answer(s)", nullptr, row.disownedCount);
    if (row.isAttemptChosen)
        notes << Text::tr("you chose a later attempt");
    for (const int score : row.otherScores)
        notes << (row.isAttemptChosen ? Text::tr("%1 on another attempt")
                                      : Text::tr("then %1, on another attempt"))
                     .arg(score);
    if (!row.laterAttempts.isEmpty() && !row.pupil.hasSurname() && row.disownedCount == 0 &&
        !row.isAttemptChosen)
        notes << Text::tr("that may be another pupil with this first name");
    if (row.hasNamesake)
        notes << Text::tr("another row has this name");
    if (!row.otherNames.isEmpty())
        notes << Text::tr("changed their name, and may be: %1").arg(firstFewOf(row.otherNames));
    if (!row.absentNamesakes.isEmpty())
        notes << Text::tr("may be the same pupil as %1, who began on that computer and has handed in nothing")
                     .arg(firstFewOf(row.absentNamesakes));
    // The rest would be about answers that may be another child's.
    if (row.isDisputed)
        return notes.join("; ");
    if (const auto open = std::ranges::count_if(marks, &TaskMark::isOpen); open > 0)
        notes << Text::tr("not answered: %1").arg(open);
    if (!mistakes.isEmpty())
        notes << Text::tr("mistakes: %1").arg(byFrequency(mistakes).join(", "));
    if (!marks.front().task)
        notes << Text::tr("an older file, with no puzzles");
    return notes.join("; ");
}

MarkCell cellFor(const std::optional<TaskMark>& mark) {
    if (!mark)
        return {.isBlank = true};
    switch (mark->state) {
    case Task::State::Open: return {.text = "–", .isBlank = true};
    case Task::State::Skipped: return {.text = "(✕)", .tone = Tone::Bad, .points = 0};
    case Task::State::Checked: break;
    }
    if (!mark->isRight())
        return {.text = "✕", .tone = Tone::Bad, .points = 0};
    if (mark->hints > 0)
        return {.text = "(✓)", .tone = Tone::Warning, .points = 1};
    return {.text = "✓", .tone = Tone::Good, .points = 1};
}

/// "✕→✓" where the pupil's own answer would replace another child's.
MarkCell cellAt(const ResultsRow& row, qsizetype column) {
    MarkCell cell = cellFor(row.marks.at(column));
    if (!row.isDisputedAt(column))
        return cell;
    return {.text = cell.text + u'→' + cellFor(row.laterMarks.at(column)).text, .tone = Tone::Warning};
}

MarkCell cellOfRightCount(const ResultsRow& row) {
    if (!row.hasTotal())
        return {.text = "?"};
    return {.text = QString::number(row.rightCount()), .points = row.rightCount()};
}

QString csvCellFor(const std::optional<TaskMark>& mark) {
    if (!mark || mark->isOpen())
        return {};
    return mark->isRight() ? "1" : "0";
}

/// For each puzzle, how many pupils got it wrong or skipped it.
QList<int> failuresByPuzzle(const ResultsSheet& sheet) {
    QList<int> failures(sheet.numbers.size());
    for (const ResultsRow& row : sheet.rows) {
        for (qsizetype column = 0; column < sheet.numbers.size(); ++column) {
            const std::optional<TaskMark>& mark = row.marks.at(column);
            if (mark && !mark->isOpen() && !mark->isRight())
                ++failures[column];
        }
    }
    return failures;
}

/// The one with the most failures. Of several, the one with the fewest right answers.
qsizetype hardestColumnIn(const ResultsSheet& sheet, const QList<int>& failures) {
    QList<std::pair<int, int>> hardness;
    for (qsizetype column = 0; column < failures.size(); ++column) {
        const auto isRight = [column](const ResultsRow& row) {
            return row.marks.at(column).value_or(TaskMark()).isRight();
        };
        hardness << std::pair(failures.at(column),
                              -static_cast<int>(std::ranges::count_if(sheet.rows, isRight)));
    }
    return std::ranges::max_element(hardness) - hardness.begin();
}

QList<Candidate> allMissedIn(const ResultsSheet& sheet) {
    QList<Candidate> missed;
    for (const ResultsRow& row : sheet.rows) {
        for (const TaskMark& mark : row.givenMarks())
            missed << mark.missed;
    }
    return missed;
}

/// For a row that has no total.
QStringList questionOn(const ResultsRow& row) {
    const QString name = escapedForOneLine(row.pupil.name);
    if (row.isDisputed)
        return {
            Text::tr("%1 says that somebody else answered for them").arg(name),
            Text::tr(
                "Their own marks are after the arrows. Click the name, and choose which attempt counts, or give one to another pupil.")};
    return {
        Text::tr("%1 has no mark yet").arg(name),
        Text::tr("This is not their first attempt. Ask for that one, or click the name and count this one.")};
}

QStringList resultsHeadings(const ResultsSheet& sheet) {
    QStringList headings{Text::tr("Pupil")};
    for (const int number : sheet.numbers)
        headings << QString::number(number);
    headings << Text::tr("Right");
    return headings;
}

} // namespace

MarkTable resultsTable(const ResultsSheet& sheet) {
    MarkTable table{.headings = resultsHeadings(sheet) << Text::tr("Notes")};
    for (const ResultsRow& row : sheet.rows) {
        QList<MarkCell> cells{MarkCell{.text = escapedForOneLine(row.pupil.name)}};
        for (qsizetype column = 0; column < row.marks.size(); ++column)
            cells << cellAt(row, column);
        cells << cellOfRightCount(row) << MarkCell{.note = notesOn(row)};
        table.rows << MarkRow{.pupil = row.pupil.id, .cells = cells};
    }
    return table;
}

QByteArray resultsCsv(const ResultsSheet& sheet, const QString& lessonName) {
    QList<QStringList> rows{resultsHeadings(sheet)};
    rows.front() << Text::tr("Hints") << Text::tr("Date") << Text::tr("Lesson") << Text::tr("Notes");
    for (const ResultsRow& row : sheet.rows) {
        QStringList cells{asSpreadsheetText(escapedForOneLine(row.pupil.name))};
        for (qsizetype column = 0; column < row.marks.size(); ++column)
            cells << (row.isDisputedAt(column) ? "?" : csvCellFor(row.marks.at(column)));
        cells << cellOfRightCount(row).text << QString::number(row.hintCount())
              << row.date.toString(Qt::ISODate) << asSpreadsheetText(lessonName) << notesOn(row);
        rows << cells;
    }
    return toCsv(rows);
}

QStringList findingsIn(const ResultsSheet& sheet) {
    constexpr int maxNamed = 3;
    if (sheet.rows.isEmpty())
        return {Text::tr("No results yet"),
                Text::tr("Add the files that your pupils hand in, or drop them here.")};
    if (const auto open = std::ranges::find_if_not(sheet.rows, &ResultsRow::hasTotal);
        open != sheet.rows.end())
        return questionOn(*open);
    const QList<int> failures = failuresByPuzzle(sheet);
    const int mostFailures = std::ranges::max(failures);
    if (mostFailures == 0)
        return {Text::tr("No mistakes")};
    const int hardestNumber = sheet.numbers.at(hardestColumnIn(sheet, failures));
    QStringList sentences{Text::tr("Hardest: puzzle %1, failed by %2 of %3")
                              .arg(hardestNumber)
                              .arg(mostFailures)
                              .arg(sheet.rows.size())};
    const QStringList mostMissed = byFrequency(allMissedIn(sheet)).mid(0, maxNamed);
    if (!mostMissed.isEmpty())
        sentences << Text::tr("Most often missed, in all the puzzles: %1").arg(mostMissed.join(", "));
    return sentences;
}

} // namespace lineup::app
