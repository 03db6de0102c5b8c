#include "cli/test_folder.h"

#include "cli/console.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

#include <QDir>
#include <QRegularExpression>

namespace lineup::app {
namespace {

/// Removes what editors add: a byte order mark, CRLF, and white space at the ends of lines.
std::variant<std::string, FileError> normalisedText(const QString& path) {
    static const QRegularExpression lineEnd(R"(^\x{FEFF}|[ \t\r]++(?=\n))");
    std::string bytes;
    if (const auto error = streamText(path, appendTo(bytes, maxPuzzleBytes)))
        return *error;
    QString text = QString::fromStdString(bytes + '\n').remove(lineEnd);
    while (text.endsWith("\n\n"))
        text.chop(1);
    return text.toStdString();
}

/// The puzzle, or what is wrong with the test.
std::variant<Puzzle, QString> readTest(const QString& input, const QString& answer, Kind kind) {
    const auto test = normalisedText(input);
    if (const auto* error = std::get_if<FileError>(&test))
        return input + ": " + describe(*error);
    if (const auto fault = validate(std::get<std::string>(test), kind))
        return withLocation(input, fault->where, describe(*fault));
    if (answer.isEmpty())
        return input + ": " + Text::tr("This test has no answer file.");
    const auto output = normalisedText(answer);
    if (const auto* error = std::get_if<FileError>(&output))
        return answer + ": " + describe(*error);
    Puzzle puzzle = read(std::get<std::string>(test), {.required = kind}).puzzle.value();
    if (const Judgement judgement = judge(puzzle, std::get<std::string>(output)); !judgement.right())
        return answer + ": " + describe(judgement, puzzle);
    return puzzle;
}

} // namespace

std::vector<Puzzle> readTestFolder(const QString& path, Kind kind) {
    static const QRegularExpression inputName(R"(^(?|(.*)\.in|((?:.*/)?\d+))$)");
    static const QRegularExpression answerName(R"(^(.*)\.(ans|a|out)$)");
    const QStringList files = filesUnder(path);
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
        const auto test = readTest(QDir(path).filePath(name), answers.take(match.captured(1)), kind);
        if (const auto* puzzle = std::get_if<Puzzle>(&test))
            tests.push_back(*puzzle);
        else
            errors << std::get<QString>(test);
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
