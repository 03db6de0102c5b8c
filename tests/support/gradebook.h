#pragma once

#include "judge/marksheet.h"
#include "support/contest.h"

#include <lineup/internal/judge.h>

// Gradebooks whose grades are made up, so that no program has to run.
namespace lineup::test {

/// What a file is said to do.
struct Solution {
    std::optional<Kind> problem{}; ///< Nothing leaves the file ungraded.
    int passed = 50;

    Solution() = default;
    Solution(Kind solved, int passedCount = 50)
        : problem(solved), passed(passedCount) {} // NOLINT(*-explicit-*)
};
using Solutions = QMap<QString, Solution>;

inline app::Grade gradeFor(const Solution& solution, const app::ClassFile& file, const app::Gradebook& book) {
    const Kind kind = solution.problem.value();
    app::TestResults results{.passed = solution.passed};
    if (solution.passed < 50) {
        const Puzzle puzzle = samples(kind).front();
        const app::TestRun run{.puzzle = puzzle, .verdict = app::Verdict::Crash, .diagnosis = {.line = 7}};
        results.tests.insert(0, {.name = {}, .original = run});
    }
    const app::StressOptions options{.kind = kind, .mode = app::RunMode::Score, .samples = {}, .count = 50};
    app::Grade grade{.solves = kind,
                     .isScored = true,
                     .report = {.options = options, .file = file.submission.name, .outcome = results},
                     .programDigest = file.task.programDigest,
                     .time = QDateTime::currentDateTimeUtc()};
    grade.rulesDigest = app::RulesDigests(book.decisions.rules).of(grade);
    return grade;
}

/// Writes the files into the book's folder, each with a content of its own, and gives them their grades.
inline void handInGraded(app::Gradebook& book, const Solutions& solutions) {
    for (const QString& name : solutions.keys())
        handIn(book.folder + '/' + name, "# " + name.toUtf8().toHex());
    book.found = app::findSubmissions({book.folder});
    book.foundAt = QDateTime::currentDateTimeUtc();
    for (const app::ClassFile& file : classFilesOf(book)) {
        const Solution solution = solutions.value(file.submission.name);
        if (solution.problem)
            book.addGrades(
                {{file.submission.name, std::make_shared<const app::Grade>(gradeFor(solution, file, book))}});
    }
}

inline app::Gradebook gradebookWith(const QString& folder, const Solutions& solutions) {
    QDir().mkpath(folder);
    app::Gradebook book{.id = QUuid::createUuid(), .folder = QFileInfo(folder).canonicalFilePath()};
    handInGraded(book, solutions);
    return book;
}

/// "lee: 100; kim: 47", for the rows that count.
inline QString totalsIn(const app::Marksheet& sheet) {
    QStringList rows;
    for (const app::PupilRow& row : sheet.countedRows())
        rows << row.pupil.name + ": " + (row.total ? QString::number(*row.total) : "none");
    return rows.join("; ");
}

} // namespace lineup::test
