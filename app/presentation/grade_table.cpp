#include "presentation/grade_table.h"

#include "presentation/failure_words.h"
#include "presentation/kinds.h"
#include "presentation/language.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

#include <QRegularExpression>

namespace lineup::app {
namespace {

QString smallestFailure(const Report& report) {
    if (const CompileError* error = report.compileError(); error && !error->diagnosis.advice.isEmpty())
        return summaryOf(error->diagnosis);
    const TestResults* results = report.results();
    if (!results)
        return explain(report).join(' ');
    QStringList parts;
    if (const TestResult* failure = report.failure()) {
        parts << (report.passedByLuck() ? Text::tr("by luck") : QString()) << inOneLine(failure->run.puzzle)
              << summaryOf(failure->run);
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
        rows << QStringList{escaped(report.file, u""),
                            verdictOf(report),
                            QString::number(report.passedCount()),
                            report.results() ? timeOf(report.peak()) : "",
                            report.results() ? memoryOf(report.peak()) : "",
                            escaped(smallestFailure(report), u"")};
    }
    return rows;
}

QByteArray gradeCsv(const QList<Submission>& graded) {
    QList<QStringList> rows{{Text::tr("Program"), Text::tr("Verdict"), Text::tr("Tests passed"),
                             Text::tr("Tests"), Text::tr("Time, ms"), Text::tr("Memory, MB"),
                             Text::tr("Smallest failure")}};
    for (const Submission& program : graded) {
        const Report& report = program.report.value();
        rows << QStringList{asSpreadsheetText(escaped(report.file, u"")),
                            verdictOf(report),
                            QString::number(report.passedCount()),
                            QString::number(report.options.count),
                            QString::number(millisecondsIn(report.peak())),
                            QString::number(megabytesIn(report.peak())),
                            asSpreadsheetText(escaped(smallestFailure(report), u""))};
    }
    return toCsv(rows);
}

QString describeLeftOut(const Submissions& submissions) {
    const QString sentence = Text::tr("Environments, packages and build output are left out: %1");
    return submissions.leftOut.isEmpty() ? QString() : sentence.arg(firstFewOf(submissions.leftOut));
}

QString asSpreadsheetText(const QString& cell) {
    static const QRegularExpression active(R"(^(\s*[-=+@]|[\d.,/:eE -]+$))");
    return cell.contains(active) ? '\'' + cell : cell;
}

QByteArray toCsv(QList<QStringList> rows) {
    // Where the comma is the decimal point, Excel splits at semicolons.
    const QChar separator = languageCode() == "ru" ? ';' : ',';
    QString text(QChar::ByteOrderMark);
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = cell.contains(QRegularExpression("[,;\"]")) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
        text += row.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

} // namespace lineup::app
