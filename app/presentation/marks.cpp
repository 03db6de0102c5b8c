#include "presentation/marks.h"

#include "presentation/class_words.h"
#include "presentation/csv.h"
#include "presentation/kinds.h"
#include "presentation/report_words.h"

namespace lineup::app {
namespace {

QString noteOnScore(const Mark& mark, const Marksheet& sheet) {
    const ClassFile* counted = mark.files.isEmpty() ? nullptr : &sheet.files[mark.files.front()];
    if (mark.score()->isSetByHand) {
        if (mark.change == Mark::Change::Work)
            return Text::tr("set by hand before the files changed");
        if (mark.change == Mark::Change::Maximum)
            return Text::tr("set by hand before the tests changed");
        if (!counted || !counted->hasScore())
            return Text::tr("set by hand");
        return Text::tr("set by hand; the tests give %1").arg(counted->points());
    }
    QStringList notes{causeOf(*counted)};
    const std::optional<int> earlier = counted->grade->earlierPoints;
    // Unless the path names the pupil, the earlier file may have been another's.
    const bool namesPupil = counted->owner && !counted->owner->isNameless && !counted->owner->isInOtherRow;
    if (earlier && *earlier != counted->points() && namesPupil)
        notes << Text::tr("%1 before the file changed").arg(*earlier);
    const auto tries =
        std::ranges::count_if(mark.files, [&](int index) { return sheet.files[index].hasScore(); });
    if (mark.change == Mark::Change::Work)
        notes << Text::tr("the try was chosen among other files");
    else if (tries > 1)
        notes << (mark.isTryChosen ? Text::tr("chosen from %1") : Text::tr("best of %1")).arg(tries);
    return joinFilled(notes);
}

Tone toneOfScore(const Mark& mark, const Marksheet& sheet) {
    return mark.score()->isSetByHand ? Tone::Warning : toneOf(sheet.files[mark.files.front()].grade->report);
}

MarkCell cellOfMark(const Mark& mark, const Marksheet& sheet) {
    if (const Score* score = mark.score()) {
        return {.text = QString::number(score->points),
                .note = escapedForOneLine(noteOnScore(mark, sheet)),
                .tone = toneOfScore(mark, sheet),
                .points = score->points};
    }
    if (const RivalScores* rivals = mark.rivals())
        return {
            .text = "?", .note = Text::tr("set by hand to %1").arg(describe(*rivals)), .tone = Tone::Warning};
    if (std::holds_alternative<Waiting>(mark.value))
        return {.note = Text::tr("not graded yet")};
    if (std::holds_alternative<NotGraded>(mark.value))
        return {.note = describeBriefly(sheet.files[mark.files.front()], sheet)};
    return {.text = "–", .isBlank = true};
}

MarkCell cellInTable(const Mark& mark, const Marksheet& sheet) {
    MarkCell cell = cellOfMark(mark, sheet);
    if (!mark.comment.isEmpty())
        cell.note = joinFilled({cell.note, Text::tr("comment")});
    return cell;
}

/// A total that may still change is no number yet.
MarkCell cellOfTotal(const PupilRow& row) {
    return {
        .text = totalOf(row), .points = row.isTotalFinal ? row.total : std::nullopt, .isBlank = !row.total};
}

/// What the cells of the marks do not show: other files that have no score, identical ones, and those
/// that may be other pupils'.
QString notesOnRow(const PupilRow& row, const Marksheet& sheet) {
    if (row.isLeftOut)
        return Text::tr("left out");
    QStringList notes{describeUnplaced(row, sheet)};
    for (const Mark& mark : row.marks) {
        const bool showsFirstFile = !mark.isSetByHand();
        for (const int index : mark.files.mid(showsFirstFile ? 1 : 0)) {
            const ClassFile& file = sheet.files[index];
            if (!file.hasScore() && file.state != ClassFile::State::Waiting)
                notes << describeBriefly(file, sheet);
        }
    }
    notes << describeTwins(row, sheet);
    for (const FolderDoubt& doubt : sheet.folderDoubts) {
        if (doubt.pupil.id == row.pupil.id)
            notes << Text::tr("may be several pupils: %1").arg(firstFewOf(doubt.files));
    }
    return joinFilled(notes);
}

QString headingWithMaximum(const QString& title, int maximum) {
    return Text::tr("%1 (of %2)").arg(title).arg(maximum);
}

QStringList markHeadings(const Marksheet& sheet) {
    QStringList headings{Text::tr("Pupil")};
    for (const Kind problem : sheet.problems)
        headings << headingWithMaximum(wordsFor(problem).title, sheet.maxima[problem]);
    headings << headingWithMaximum(Text::tr("Total"), sheet.maxTotal()) << Text::tr("Notes");
    return headings;
}

QStringList csvCellsOf(const PupilRow& row, const Marksheet& sheet) {
    QStringList cells{asSpreadsheetText(escapedForOneLine(row.pupil.name))};
    QStringList notes;
    for (const Kind problem : sheet.problems) {
        const Mark& mark = row.marks[problem];
        QString note = cellOfMark(mark, sheet).note;
        if (mark.score()) {
            cells << QString::number(mark.score()->points);
        } else if (std::holds_alternative<NotHandedIn>(mark.value)) {
            cells << QString();
            // One of the unplaced files may have been meant for this problem.
            if (row.total && row.unplaced.isEmpty())
                note = row.lostFile.isEmpty() ? Text::tr("not handed in") : QString();
        } else {
            cells << "?";
        }
        note = joinFilled({note, escapedForOneLine(mark.comment.simplified())}, "; ");
        if (!note.isEmpty())
            notes << wordsFor(problem).title + ": " + note;
    }
    notes << notesOnRow(row, sheet);
    for (const Doubt& doubt : sheet.doubts) {
        if (std::ranges::count(doubt.pupils, row.pupil.id, &Pupil::id) > 0)
            notes << describe(doubt);
    }
    cells << (row.total ? totalOf(row) : QString()) << asSpreadsheetText(joinFilled(notes));
    return cells;
}

} // namespace

MarkTable markTableOf(const Marksheet& sheet) {
    MarkTable table{.headings = markHeadings(sheet)};
    for (const PupilRow& row : sheet.rows) {
        QList<MarkCell> cells{MarkCell{.text = escapedForOneLine(row.pupil.name)}};
        for (const Kind problem : sheet.problems)
            cells << (row.isLeftOut ? MarkCell() : cellInTable(row.marks[problem], sheet));
        cells << (row.isLeftOut ? MarkCell() : cellOfTotal(row));
        cells << MarkCell{.note = notesOnRow(row, sheet)};
        table.rows << MarkRow{.pupil = row.pupil.id, .cells = cells, .isLeftOut = row.isLeftOut};
    }
    return table;
}

QString totalOf(const PupilRow& row) {
    if (!row.total)
        return "–";
    if (row.isTotalFinal)
        return QString::number(*row.total);
    return *row.total == 0 ? "?" : QString::number(*row.total) + " + ?";
}

QByteArray marksCsv(const Marksheet& sheet) {
    QList<QStringList> table{markHeadings(sheet)};
    for (const PupilRow& row : sheet.countedRows())
        table << csvCellsOf(row, sheet);
    return toCsv(table);
}

} // namespace lineup::app
