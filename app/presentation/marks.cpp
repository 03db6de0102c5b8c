#include "presentation/marks.h"

#include "presentation/failure_words.h"
#include "presentation/grade_table.h"
#include "presentation/kinds.h"
#include "presentation/report_words.h"

namespace lineup::app {
namespace {

constexpr QStringView notHandedIn = u"–";
constexpr int totalColumn = 1 + allKinds.size();

/// Why it is not a clean pass, in a few words.
QString causeOf(const Report& report) {
    const auto withLine = [](const QString& cause, const Diagnosis& diagnosis) {
        return diagnosis.line > 0 ? Text::tr("%1, line %2").arg(cause).arg(diagnosis.line) : cause;
    };
    if (const CompileError* error = report.compileError())
        return withLine(verdictOf(report).toLower(), error->diagnosis);
    if (!report.failure())
        return report.startError() ? explain(report).front() : QString();
    const TestRun& run = report.failure()->run;
    if (run.checked || run.verdict == Verdict::Crash || summaryOf(run).isEmpty())
        return withLine(run.checked ? Text::tr("by luck") : verdictOf(report).toLower(), run.diagnosis);
    return summaryOf(run);
}

MarkCell markFor(QList<int> tries, const QList<Submission>& programs) {
    std::ranges::sort(tries, std::greater(), [&](int index) {
        return std::tuple(programs[index].report->passedCount(), !programs[index].report->failure(), -index);
    });
    const Report& best = *programs[tries.front()].report;
    const QStringList notes{causeOf(best),
                            tries.size() > 1 ? Text::tr("best of %1").arg(tries.size()) : QString()};
    return {QString::number(best.passedCount()), escaped(joinFilled(notes), u""), toneOf(best), tries};
}

MarkRow markRowOf(const Pupil& pupil, const QList<Submission>& programs) {
    PerKind<QList<int>> tries;
    QStringList notes{describeSkipped(pupil)};
    MarkCell others;
    bool isComplete = true;
    for (const int index : pupil.programs) {
        const Submission& program = programs[index];
        isComplete = isComplete && program.report && !program.report->startError();
        if (program.kind && program.report) {
            tries[*program.kind] << index;
        } else {
            notes << (program.report ? describe(program) : Text::tr("not graded yet"));
            others.programs << index;
        }
    }
    notes.removeDuplicates();
    others.note = joinFilled(notes);
    MarkRow row{{escaped(pupil.name, u"")}};
    int total = 0;
    for (const Kind kind : allKinds) {
        const MarkCell missing = others.programs.isEmpty() ? MarkCell{notHandedIn.toString()}
                                                           : MarkCell{"?", {}, Tone::Plain, others.programs};
        row << (tries[kind].isEmpty() ? missing : markFor(tries[kind], programs));
        total += row.back().text.toInt();
    }
    const QString sum = isComplete ? QString::number(total) : "?";
    return row << MarkCell{pupil.programs.isEmpty() ? notHandedIn.toString() : sum} << others;
}

QString feedbackOn(const Submission& program) {
    QString title =
        asComments((program.kind ? wordsFor(*program.kind).title + ", " : "") + describe(program));
    if (!program.report || (!program.kind && program.report->results()))
        return title;
    const Report& report = *program.report;
    if (!report.failure())
        return title +
               asComments(
                   (explain(report) << noticeFor(report) << compilerOutputOf(report)).join('\n').trimmed());
    return title + asComments(headline(report) + "\n\n" + Text::tr("Input:")) +
           judgeText(report.failure()->run.puzzle) + asComments(accountOfFailure(report));
}

} // namespace

QStringList markHeadings() {
    QStringList headings{Text::tr("Pupil")};
    for (const Kind kind : allKinds)
        headings << wordsFor(kind).title;
    return headings << Text::tr("Total") << Text::tr("Notes");
}

QList<MarkRow> markRows(const Submissions& submissions) {
    QList<MarkRow> rows;
    for (const Pupil& pupil : pupilsOf(submissions))
        rows << markRowOf(pupil, submissions.programs);
    return rows;
}

/// The cells of marks hold only numbers, so that they can be summed. Their causes join the notes.
QByteArray marksCsv(const Submissions& submissions) {
    QList<QStringList> table{markHeadings()};
    for (const MarkRow& row : markRows(submissions)) {
        QStringList cells{asSpreadsheetText(row.front().text)};
        QStringList notes;
        for (int column = 1; column <= totalColumn; ++column) {
            cells << (row[column].text == notHandedIn ? QString() : row[column].text);
            const QString note = cells.back().isEmpty() ? Text::tr("not handed in") : row[column].note;
            if (!note.isEmpty() && row[totalColumn].text != notHandedIn)
                notes << table.front()[column] + ": " + note;
        }
        table << (cells << asSpreadsheetText(joinFilled(notes << row.back().note)));
    }
    return toCsv(table);
}

FolderContents feedbackFiles(const Submissions& submissions) {
    FolderContents files;
    QStringList taken;
    for (const Pupil& pupil : pupilsOf(submissions)) {
        QString name = fileNameFor(pupil.name);
        for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
            name = fileNameFor(pupil.name) + '-' + QString::number(copy);
        taken << name;
        const MarkRow marks = markRowOf(pupil, submissions.programs);
        QString summary;
        for (int column = 0; column <= totalColumn; ++column)
            summary += markHeadings().at(column) + ": " + marks[column].text + '\n';
        QString& text = files[name + ".txt"] = asComments(summary + describeSkipped(pupil)) + "---\n";
        for (const int index : pupil.programs)
            text += feedbackOn(submissions.programs[index]) + "\n---\n";
    }
    return files;
}

QString describe(const Submission& program) {
    const std::optional<Report>& report = program.report;
    QStringList parts{report ? causeOf(*report) : Text::tr("not graded yet")};
    if (report && program.kind)
        parts.prepend(Text::tr("%1 of %2").arg(report->passedCount()).arg(report->options.count));
    else if (report && report->results())
        parts = {Text::tr("answers no problem’s samples")};
    return escaped(program.name + ": " + joinFilled(parts, ", "), u"");
}

QString describeSkipped(const Pupil& pupil) {
    static const QRegularExpression archive(R"((?i)\.(zip|rar|7z|tar|gz|tgz)$)");
    if (const QStringList archives = pupil.skipped.filter(archive); !archives.isEmpty())
        return Text::tr("Unpack %1, and run again").arg(firstFewOf(archives));
    if (!pupil.programs.isEmpty())
        return {};
    return pupil.skipped.back().endsWith('/')
               ? Text::tr("No program in this folder")
               : Text::tr("No program, only %1").arg(firstFewOf(pupil.skipped));
}

QString describeClass(const Submissions& submissions) {
    return Text::tr("%n pupil(s)", nullptr, static_cast<int>(pupilsOf(submissions).size())) + ", " +
           Text::tr("%n program(s)", nullptr, static_cast<int>(submissions.programs.size()));
}

} // namespace lineup::app
