#include "judge/grade.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/test_folder.h"
#include "presentation/grade_table.h"
#include "presentation/marks.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

void printTable(QList<QStringList> rows, const QString& summary) {
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : std::as_const(rows))
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] = row[column].leftJustified(width);
    }
    for (const QStringList& row : std::as_const(rows))
        printLine(row.join("  ").trimmed());
    printLine('\n' + summary);
}

/// A table of pupils names the skipped files itself, where they matter.
void printNotices(const Submissions& submissions, bool withSkipped) {
    QStringList skipped;
    for (const Submission& file : submissions.skipped)
        skipped << file.name;
    if (withSkipped && !skipped.isEmpty())
        printError(
            Text::tr(
                "These files were skipped, since they are not programs or their source is graded instead: %1")
                .arg(firstFewOf(skipped)));
    if (!submissions.leftOut.isEmpty())
        printError(describeLeftOut(submissions));
}

bool hasPassed(const Submission& program) {
    return program.kind && program.report && program.report->passedAll();
}

bool allPassed(const Submissions& submissions, bool byPupil) {
    const auto lacksPrograms = [byPupil](const Pupil& pupil) { return byPupil && pupil.programs.isEmpty(); };
    return std::ranges::all_of(submissions.programs, hasPassed) &&
           std::ranges::none_of(pupilsOf(submissions), lacksPrograms);
}

void printPrograms(QList<Submission> programs, bool asJson) {
    programs.removeIf(std::not_fn(&Submission::isGraded));
    if (asJson)
        std::ranges::for_each(programs, [](const Submission& program) { print(jsonLine(program)); });
    else if (!programs.isEmpty())
        printTable(
            gradeTable(programs),
            Text::tr("%1 of %2 passed").arg(std::ranges::count_if(programs, hasPassed)).arg(programs.size()));
}

void printPupils(const Submissions& submissions) {
    QList<QStringList> rows{markHeadings()};
    for (const MarkRow& row : markRows(submissions)) {
        rows.emplace_back();
        for (const MarkCell& cell : row)
            rows.back() << (cell.text + ' ' + cell.note).trimmed();
    }
    printTable(rows, describeClass(submissions));
}

/// After an interrupt, some have no report. Of a report's tests it keeps only the first failure.
void gradeAll(QList<Submission>& programs, const PerKind<StressOptions>& tests,
              const CancelCheck& isInterrupted) {
    TestProgress progress{TestProgress::Phase::Grading, 0, static_cast<int>(programs.size())};
    showProgress(describe(progress));
    grade(QList(programs), tests, isInterrupted, [&](int index, const Submission& program) {
        programs[index] = program;
        if (auto* results = std::get_if<TestResults>(&programs[index].report->outcome))
            results->tests = results->failure() ? QMap<int, TestResult>{{0, *results->failure()}}
                                                : QMap<int, TestResult>();
        ++progress.done;
        showProgress(describe(progress));
    });
    showProgress({});
}

} // namespace

int gradeCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("Grade every program on this puzzle, with a row for each program."),
                  "KIND");
    arguments.add("tests", Text::tr("Use the tests in this folder, and not the standard 50."), "DIR");
    arguments.addExtra();
    arguments.addLimits();
    arguments.add("json", Text::tr("Print a line of JSON for each program."));
    arguments.add("csv", Text::tr("Also write the table to this file, for a spreadsheet."), "FILE");
    arguments.add("feedback", Text::tr("Write a text for each pupil into this new or empty folder."), "DIR");
    arguments.parse();
    const auto kind = arguments.isSet("tests") ? arguments.requiredKind() : arguments.kind();
    const std::vector<Puzzle> extra = arguments.extra(kind);
    PerKind<StressOptions> tests(
        [&](Kind each) { return gradingOptions(each, arguments.limits(each), extra); });
    Submissions submissions = findSubmissions(arguments.operands());
    const QString testsPath = arguments.text("tests");
    const QString csvPath = arguments.text("csv");
    const QString feedbackPath = arguments.text("feedback");
    for (const QString& path : arguments.operands()) {
        if (!QFileInfo::exists(path))
            throw UsageError{Text::tr("There is no file or folder called %1.").arg(path)};
    }
    if (submissions.programs.isEmpty() && (kind || submissions.skipped.isEmpty()))
        throw UsageError{Text::tr("Name the programs to grade: files, or folders that have some.")};
    if (!testsPath.isEmpty())
        tests[*kind].numbered = readTestFolder(testsPath, *kind);
    if (kind && tests[*kind].numbered.empty())
        return 2;
    if (!feedbackPath.isEmpty() && reportIfFailed(feedbackPath, saveFolder(feedbackPath, {})))
        return 2;
    printNotices(submissions, kind.has_value());

    for (Submission& program : submissions.programs)
        program.kind = kind;
    const CancelCheck isInterrupted = catchInterrupts();
    gradeAll(submissions.programs, tests, isInterrupted);
    if (kind)
        printPrograms(submissions.programs, arguments.isSet("json"));
    else if (arguments.isSet("json"))
        print(jsonLines(submissions));
    else
        printPupils(submissions);
    // A table of programs has no way to show which are missing.
    if (isInterrupted() && kind)
        return interruptedStatus();
    bool failed =
        !csvPath.isEmpty() && reportIfFailed(csvPath, saveFile(csvPath, kind ? gradeCsv(submissions.programs)
                                                                             : marksCsv(submissions)));
    if (isInterrupted())
        return interruptedStatus();
    failed |= !feedbackPath.isEmpty() &&
              reportIfFailed(feedbackPath, saveFolder(feedbackPath, feedbackFiles(submissions)));
    return failed ? 2 : static_cast<int>(!allPassed(submissions, !kind));
}

} // namespace lineup::app
