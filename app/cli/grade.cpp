#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "io/writing.h"
#include "judge/test_folder.h"
#include "presentation/errors.h"
#include "presentation/failure_words.h"
#include "presentation/grade_table.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString faultLine(const TestFolder::Fault& fault) {
    if (const auto* input = std::get_if<InputFault>(&fault.what))
        return withLocation(fault.file, input->where, describe(*input));
    if (const auto* error = std::get_if<FileError>(&fault.what))
        return fault.file + ": " + describe(*error);
    if (const auto* answer = std::get_if<TestFolder::BadAnswer>(&fault.what))
        return fault.file + ": " + describe(answer->judgement, answer->puzzle);
    return fault.file + ": " +
           (std::holds_alternative<TestFolder::NoAnswer>(fault.what)
                ? Text::tr("This test has no answer file.")
                : Text::tr("This answer has no test file."));
}

/// Names every bad test, and gives none if there is one.
std::vector<Puzzle> loadTests(const QString& path, Kind kind) {
    const TestFolder folder = readTestFolder(path, kind);
    for (const TestFolder::Fault& fault : folder.faults)
        printError(faultLine(fault));
    if (folder.faults.empty() && folder.tests.empty())
        printError(path + ": " +
                   Text::tr("There are no tests here. Name them 001.in and 001.ans, or 01 and 01.a."));
    return folder.faults.empty() ? folder.tests : std::vector<Puzzle>();
}

void printTable(const QList<Report>& reports) {
    QList<QStringList> rows{gradeHeadings(reports.front().total)};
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
QList<Report> gradeAll(const GradeOptions& options, const CancelCheck& isInterrupted) {
    QMap<int, Report> reports;
    const auto showCount = [&] {
        showProgress(describe({TestProgress::Phase::Grading, static_cast<int>(reports.size()),
                               static_cast<int>(options.submissions.programs.size())}));
    };
    showCount();
    grade(options, isInterrupted, [&](int index, const Report& report) {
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
    arguments.addLimits();
    arguments.add("json", Text::tr("Print a line of JSON for each program."));
    arguments.add("csv", Text::tr("Also write the table to this file, for a spreadsheet."), "FILE");
    arguments.parse();
    GradeOptions options{arguments.requiredKind(), findSubmissions(arguments.operands())};
    options.limits = arguments.limits(options.kind);
    const QString testsPath = arguments.text("tests");
    const QString csvPath = arguments.text("csv");
    for (const QString& path : arguments.operands()) {
        if (!QFileInfo::exists(path))
            arguments.reject(Text::tr("There is no file or folder called %1.").arg(path));
    }
    if (options.submissions.programs.isEmpty())
        arguments.reject(Text::tr("Name the programs to grade: files, or folders that have some."));
    if (const auto status = arguments.earlyExit())
        return *status;
    if (!testsPath.isEmpty())
        options.tests = loadTests(testsPath, options.kind);
    if (options.tests.empty())
        return 2;
    if (!options.submissions.skipped.isEmpty())
        printError(describeSkipped(options.submissions));

    const CancelCheck isInterrupted = catchInterrupts();
    const QList<Report> reports = gradeAll(options, isInterrupted);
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
