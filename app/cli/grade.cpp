#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/test_folder.h"
#include "io/writing.h"
#include "presentation/errors.h"
#include "presentation/grade_table.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

void printTable(const QList<Report>& reports) {
    QList<QStringList> rows{gradeHeadings(reports.front().options.count)};
    std::ranges::transform(reports, std::back_inserter(rows), gradeRow);
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : std::as_const(rows))
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] = row[column].leftJustified(width);
    }
    for (const QStringList& row : std::as_const(rows))
        printLine(row.join("  ").trimmed());
    printLine('\n' + gradeSummary(reports));
}

/// In the order of the submissions. After an interrupt, only those that were finished.
QList<Report> gradeAll(const QList<Submission>& programs, const StressOptions& options,
                       const CancelCheck& isInterrupted) {
    QMap<int, Report> reports;
    const auto showCount = [&] {
        showProgress(describe({TestProgress::Phase::Grading, static_cast<int>(reports.size()),
                               static_cast<int>(programs.size())}));
    };
    showCount();
    grade(programs, options, isInterrupted, [&](int index, const Report& report) {
        reports[index] = report;
        showCount();
    });
    showProgress({});
    return reports.values();
}

} // namespace

int gradeCommand(Arguments& arguments) {
    arguments.addKind(Text::tr("The puzzle: path, highlights or dice."));
    arguments.add("tests", Text::tr("Use the tests in this folder, and not the standard 50."), "DIR");
    arguments.addExtra();
    arguments.addLimits();
    arguments.add("json", Text::tr("Print a line of JSON for each program."));
    arguments.add("csv", Text::tr("Also write the table to this file, for a spreadsheet."), "FILE");
    arguments.parse();
    const Kind kind = arguments.requiredKind();
    const Submissions submissions = findSubmissions(arguments.operands());
    StressOptions options = gradingOptions(kind, arguments.limits(kind));
    options.own = arguments.extra(options.kind);
    const QString testsPath = arguments.text("tests");
    const QString csvPath = arguments.text("csv");
    for (const QString& path : arguments.operands()) {
        if (!QFileInfo::exists(path))
            arguments.reject(Text::tr("There is no file or folder called %1.").arg(path));
    }
    if (submissions.programs.isEmpty())
        arguments.reject(Text::tr("Name the programs to grade: files, or folders that have some."));
    if (const auto status = arguments.earlyExit())
        return *status;
    if (!testsPath.isEmpty())
        options.numbered = readTestFolder(testsPath, options.kind);
    if (options.numbered.empty())
        return 2;
    if (!submissions.skipped.isEmpty())
        printError(describeSkipped(submissions));

    const CancelCheck isInterrupted = catchInterrupts();
    const QList<Report> reports = gradeAll(submissions.programs, options, isInterrupted);
    if (arguments.isSet("json"))
        std::ranges::for_each(reports, [](const Report& report) { print(jsonLine(report, true)); });
    else if (!reports.isEmpty())
        printTable(reports);
    if (isInterrupted())
        return interruptedStatus();
    if (const auto error = csvPath.isEmpty() ? std::nullopt : saveFile(csvPath, toCsv(reports))) {
        printError(csvPath + ": " + describe(*error));
        return 2;
    }
    return std::ranges::all_of(reports, &Report::passedAll) ? 0 : 1;
}

} // namespace lineup::app
