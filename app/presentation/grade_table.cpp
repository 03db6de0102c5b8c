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
        parts << inOneLine(failure->run.puzzle) << summaryOf(failure->run);
        if (failure->unpredictable)
            parts << Text::tr("unpredictable");
        if (!failure->smallest)
            parts << Text::tr("may not be the smallest");
    }
    if (results->gaveUp)
        parts << Text::tr("stopped after three such tests");
    if (results->files)
        parts << Text::tr("uses %1").arg(results->files->input);
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// A spreadsheet runs what looks like a formula, and turns what looks like a number or a date into one.
QString asText(const QString& cell) {
    static const QRegularExpression active(R"(^(\s*[-=+@]|[\d.,/:eE -]+$))");
    return cell.contains(active) ? '\'' + cell : cell;
}

} // namespace

QStringList gradeHeadings(int testCount) {
    return {Text::tr("Program"), Text::tr("Verdict"), Text::tr("Of %1").arg(testCount),
            Text::tr("Time"),    Text::tr("Memory"),  Text::tr("Smallest failure")};
}

QStringList gradeRow(const Report& report) {
    const bool ran = report.results() != nullptr;
    return {escaped(report.file, u""),
            verdictOf(report),
            QString::number(report.passedCount()),
            ran ? timeOf(report.peak()) : QString(),
            ran ? memoryOf(report.peak()) : QString(),
            escaped(smallestFailure(report), u"")};
}

QString gradeSummary(const QList<Report>& reports) {
    return Text::tr("%1 of %2 passed")
        .arg(std::ranges::count_if(reports, &Report::passedAll))
        .arg(reports.size());
}

QString describeSkipped(const Submissions& submissions) {
    constexpr qsizetype maxNamed = 5;
    if (submissions.skipped.isEmpty())
        return {};
    return Text::tr(
               "These files were skipped, since they are not programs or their source is graded instead: %1")
        .arg(escaped(submissions.skipped.mid(0, maxNamed).join(", "), u"") +
             (submissions.skipped.size() > maxNamed ? "…" : ""));
}

QByteArray toCsv(const QList<Report>& reports) {
    QList<QStringList> rows{{Text::tr("Program"), Text::tr("Verdict"), Text::tr("Tests passed"),
                             Text::tr("Tests"), Text::tr("Time, ms"), Text::tr("Memory, MB"),
                             Text::tr("Smallest failure")}};
    for (const Report& report : reports) {
        const QStringList cells = gradeRow(report);
        rows << QStringList{asText(cells.front()),
                            cells.at(verdictColumn),
                            QString::number(report.passedCount()),
                            QString::number(report.options.count),
                            QString::number(millisecondsIn(report.peak())),
                            QString::number(megabytesIn(report.peak())),
                            asText(cells.back())};
    }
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
