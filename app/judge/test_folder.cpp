#include "judge/test_folder.h"
#include "io/reading.h"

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

std::variant<Puzzle, TestFolder::Fault> readTest(const QString& input, const QString& answer, Kind kind) {
    using Fault = TestFolder::Fault;
    const auto test = normalisedText(input);
    if (const auto* error = std::get_if<FileError>(&test))
        return Fault{input, *error};
    if (const auto fault = validate(std::get<std::string>(test), kind))
        return Fault{input, *fault};
    if (answer.isEmpty())
        return Fault{input, TestFolder::NoAnswer{}};
    const auto output = normalisedText(answer);
    if (const auto* error = std::get_if<FileError>(&output))
        return Fault{answer, *error};
    Puzzle puzzle = read(std::get<std::string>(test), {.required = kind}).puzzle.value();
    if (const Judgement judgement = judge(puzzle, std::get<std::string>(output)); !judgement.right())
        return Fault{answer, TestFolder::BadAnswer{judgement, puzzle}};
    return puzzle;
}

} // namespace

TestFolder readTestFolder(const QString& path, Kind kind) {
    static const QRegularExpression inputName(R"(^(?|(.*)\.in|((?:.*/)?\d+))$)");
    static const QRegularExpression answerName(R"(^(.*)\.(ans|a|out)$)");
    const QStringList files = filesUnder(path);
    QMap<QString, QString> answers;
    for (const QString& name : files) {
        if (const auto match = answerName.match(name);
            match.hasMatch() && !answers.contains(match.captured(1)))
            answers[match.captured(1)] = QDir(path).filePath(name);
    }
    TestFolder folder;
    for (const QString& name : files) {
        const auto match = inputName.match(name);
        if (!match.hasMatch())
            continue;
        const auto test = readTest(QDir(path).filePath(name), answers.take(match.captured(1)), kind);
        if (const auto* puzzle = std::get_if<Puzzle>(&test))
            folder.tests.push_back(*puzzle);
        else
            folder.faults.push_back(std::get<TestFolder::Fault>(test));
    }
    for (const QString& answer : std::as_const(answers))
        folder.faults.push_back({answer, TestFolder::NoInput{}});
    return folder;
}

} // namespace lineup::app
