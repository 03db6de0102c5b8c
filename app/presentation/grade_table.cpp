#include "presentation/grade_table.h"

#include "presentation/failure_words.h"
#include "presentation/hunt_words.h"
#include "presentation/kinds.h"
#include "presentation/language.h"
#include "presentation/text.h"

#include <QRegularExpression>

namespace lineup::app {
namespace {

QString smallestFailure(const Report& report) {
    if (!compilerOutputOf(report).isEmpty()) {
        const Diagnosis diagnosis = diagnoseBuild(report.obstacle->detail, QFileInfo(report.file).fileName());
        return atLine(diagnosis.line, diagnosis.quote.isEmpty() ? compilerOutputOf(report).section('\n', -1)
                                                                : diagnosis.quote);
    }
    if (report.obstacle)
        return explain(report).join(' ');
    QStringList parts;
    if (const Trial* failure = report.failure())
        parts << inOneLine(failure->puzzle) << gistOf(*failure);
    if (report.unpredictable)
        parts << Text::tr("unpredictable");
    if (!report.smallest)
        parts << Text::tr("may not be the smallest");
    if (report.gaveUp)
        parts << Text::tr("stopped after three such tests");
    if (report.files)
        parts << Text::tr("uses %1").arg(report.files->input);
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
    const bool ran = !report.obstacle;
    return {escaped(report.file, u""),
            ran ? nameOf(report.verdict()) : headline(report),
            QString::number(report.passed),
            ran ? timeOf(report.most) : QString(),
            ran ? memoryOf(report.most) : QString(),
            escaped(smallestFailure(report), u"")};
}

QString gradeSummary(const QList<Report>& reports) {
    return Text::tr("%1 of %2 passed")
        .arg(std::ranges::count(reports, Verdict::Passed, &Report::verdict))
        .arg(reports.size());
}

QString describeSkipped(const Roster& roster) {
    constexpr qsizetype mostNamed = 5;
    if (roster.skipped.isEmpty())
        return {};
    return Text::tr("Left out, since they are not programs, or are built from a source beside them: %1")
        .arg(escaped(roster.skipped.mid(0, mostNamed).join(", "), u"") +
             (roster.skipped.size() > mostNamed ? "…" : ""));
}

QByteArray toCsv(const QList<Report>& reports) {
    QList<QStringList> rows{{Text::tr("Program"), Text::tr("Verdict"), Text::tr("Tests passed"),
                             Text::tr("Tests"), Text::tr("Time, ms"), Text::tr("Memory, MB"),
                             Text::tr("Smallest failure")}};
    for (const Report& report : reports) {
        const QStringList cells = gradeRow(report);
        rows << QStringList{asText(cells.front()),
                            cells.at(verdictColumn),
                            QString::number(report.passed),
                            QString::number(report.total),
                            QString::number(millisecondsIn(report.most)),
                            QString::number(megabytesIn(report.most)),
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
