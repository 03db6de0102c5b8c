#include "presentation/grade_table.h"

#include "presentation/csv.h"
#include "presentation/failure_words.h"
#include "presentation/kinds.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString smallestFailure(const Report& report) {
    const CompileError* error = report.compileError();
    if (error && error->diagnosis.advice)
        return summaryOf(error->diagnosis);
    const TestResults* results = report.results();
    if (!results)
        return explain(report).join(' ');
    QStringList parts;
    if (const TestResult* failure = report.failure()) {
        if (report.passedByLuck())
            parts << Text::tr("by luck");
        parts << inOneLine(failure->run.puzzle) << summaryOf(failure->run);
        if (failure->unpredictable)
            parts << Text::tr("unpredictable");
        if (!failure->smallest)
            parts << Text::tr("may not be the smallest");
    }
    if (results->gaveUp)
        parts << Text::tr("stopped after five such tests");
    if (results->files)
        parts << Text::tr("uses %1").arg(results->files->input);
    return joinFilled(parts);
}

} // namespace

QList<QStringList> gradeTable(const QList<Submission>& graded) {
    QList<QStringList> rows{{Text::tr("Program"), Text::tr("Verdict"),
                             Text::tr("Of %1").arg(graded.front().report->options.count), Text::tr("Time"),
                             Text::tr("Memory"), Text::tr("Smallest failure")}};
    for (const Submission& program : graded) {
        const Report& report = program.report.value();
        rows << QStringList{escapedForOneLine(report.file),
                            verdictOf(report),
                            QString::number(report.passedCount()),
                            report.results() ? timeOf(report.peak()) : "",
                            report.results() ? memoryOf(report.peak()) : "",
                            escapedForOneLine(smallestFailure(report))};
    }
    return rows;
}

QByteArray gradeCsv(const QList<Submission>& graded) {
    QList<QStringList> rows{{Text::tr("Program"), Text::tr("Verdict"), Text::tr("Tests passed"),
                             Text::tr("Tests"), Text::tr("Time, ms"), Text::tr("Memory, MB"),
                             Text::tr("Smallest failure")}};
    for (const Submission& program : graded) {
        const Report& report = program.report.value();
        rows << QStringList{asSpreadsheetText(escapedForOneLine(report.file)),
                            verdictOf(report),
                            QString::number(report.passedCount()),
                            QString::number(report.options.count),
                            QString::number(millisecondsIn(report.peak())),
                            QString::number(megabytesIn(report.peak())),
                            asSpreadsheetText(escapedForOneLine(smallestFailure(report)))};
    }
    return toCsv(rows);
}

} // namespace lineup::app
