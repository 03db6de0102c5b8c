#include "cli/test_folder.h"

#include "cli/console.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lineup::app {
namespace {

/// Removes what editors add: a byte order mark, CRLF, and white space at the ends of lines.
std::optional<FileError> readNormalised(const QString& path, std::string& bytes) {
    static const QRegularExpression lineEnd(R"(^\x{FEFF}|[ \t\r]++(?=\n))");
    auto error = streamText(path, appendTo(bytes, maxPuzzleBytes));
    bytes = QString::fromStdString(bytes + '\n').remove(lineEnd).toStdString();
    while (bytes.ends_with("\n\n"))
        bytes.pop_back();
    return error;
}

/// Adds the test's puzzle, or says what is wrong with the test.
std::optional<QString> addTest(std::vector<Puzzle>& tests, const QString& input, const QString& answer,
                               Kind kind) {
    std::string test;
    if (const auto error = readNormalised(input, test))
        return input + ": " + describe(*error);
    if (const auto fault = validate(test, kind))
        return withLocation(input, fault->where, describe(*fault));
    if (answer.isEmpty())
        return input + ": " + Text::tr("This test has no answer file.");
    std::string output;
    if (const auto error = readNormalised(answer, output))
        return answer + ": " + describe(*error);
    const Puzzle puzzle = read(test, {.required = kind}).puzzle.value();
    if (const Judgement judgement = judge(puzzle, output); !judgement.right())
        return answer + ": " + describe(judgement, puzzle);
    tests.push_back(puzzle);
    return std::nullopt;
}

} // namespace

std::vector<Puzzle> readTestFolder(const QString& path, Kind kind) {
    static const QRegularExpression inputName(R"(^(?|(.*)\.in|((?:.*/)?\d+))$)");
    static const QRegularExpression answerName(R"(^(.*)\.(ans|a|out)$)");
    const QDir folder(QDir(path).absolutePath());
    QStringList files;
    for (QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files << folder.relativeFilePath(entries.next());
    std::ranges::sort(files, {}, naturalKey);
    QMap<QString, QString> answers;
    for (const QString& name : files) {
        if (const auto match = answerName.match(name);
            match.hasMatch() && !answers.contains(match.captured(1)))
            answers[match.captured(1)] = QDir(path).filePath(name);
    }
    std::vector<Puzzle> tests;
    QStringList errors;
    for (const QString& name : files) {
        const auto match = inputName.match(name);
        if (!match.hasMatch())
            continue;
        if (const auto error =
                addTest(tests, QDir(path).filePath(name), answers.take(match.captured(1)), kind))
            errors << *error;
    }
    for (const QString& answer : std::as_const(answers))
        errors << answer + ": " + Text::tr("This answer has no test file.");
    if (errors.isEmpty() && tests.empty())
        errors << path + ": " +
                      Text::tr("There are no tests here. Name them 001.in and 001.ans, or 01 and 01.a.");
    std::ranges::for_each(errors, printError);
    return errors.isEmpty() ? tests : std::vector<Puzzle>();
}

} // namespace lineup::app
