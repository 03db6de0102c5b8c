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

/// The relative paths of the files in a folder and its subfolders, in natural order.
QStringList filesUnder(const QString& path) {
    const QDir folder(QDir(path).absolutePath());
    QStringList files;
    QDirIterator entries(folder.path(), QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext())
        files << folder.relativeFilePath(entries.next());
    std::ranges::sort(files, {}, naturalKey);
    return files;
}

/// The path of each test's first answer file, by the name that it shares with the test.
QMap<QString, QString> answersAmong(const QStringList& files, const QDir& folder) {
    static const QRegularExpression answerName(R"(^(.*)\.(ans|a|out)$)");
    QMap<QString, QString> answers;
    for (const QString& name : files) {
        const auto match = answerName.match(name);
        if (match.hasMatch() && !answers.contains(match.captured(1)))
            answers[match.captured(1)] = folder.filePath(name);
    }
    return answers;
}

} // namespace

std::optional<std::vector<Puzzle>> readTestFolder(const QString& path, Kind kind) {
    // Captures the "001" of "001.in", or the whole of "01".
    static const QRegularExpression inputName(R"(^(?|(.*)\.in|((?:.*/)?\d+))$)");
    const QDir folder(path);
    const QStringList files = filesUnder(path);
    QMap<QString, QString> answers = answersAmong(files, folder);
    std::vector<Puzzle> tests;
    QStringList errors;
    for (const QString& name : files) {
        const auto match = inputName.match(name);
        if (!match.hasMatch())
            continue;
        const QString answer = answers.take(match.captured(1));
        if (const auto error = addTest(tests, folder.filePath(name), answer, kind))
            errors << *error;
    }
    for (const QString& answer : std::as_const(answers))
        errors << answer + ": " + Text::tr("This answer has no test file.");
    if (errors.isEmpty() && tests.empty())
        errors << path + ": " +
                      Text::tr("There are no tests here. Name them 001.in and 001.ans, or 01 and 01.a.");
    if (errors.isEmpty())
        return tests;
    for (const QString& error : std::as_const(errors))
        printError(error);
    return std::nullopt;
}

} // namespace lineup::app
