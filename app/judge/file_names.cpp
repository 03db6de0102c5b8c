#include "judge/file_names.h"

#include <QRegularExpression>

namespace lineup::app {

QList<FileNames> fileNamesIn(const QByteArray& program) {
    constexpr qsizetype maxGuesses = 8;
    // In a source a string has quotes around it, and in an executable control bytes.
    static const QRegularExpression whole(
        R"(["'`\x00-\x1f](?:\./)?([\w-]+)\.(?:in|out|IN|OUT)(?=["'`\x00-\x1f]))");
    static const QRegularExpression ending(R"((["'`}]|%s)\.in["'`])");
    static const QRegularExpression word(R"(["'`]([\w-]+)["'`])");
    const QString text = QString::fromLatin1(program);
    // Some judges write the names in capitals, and here case matters.
    const auto asWritten = [&](const QString& name) {
        const qsizetype place = text.indexOf(name, 0, Qt::CaseInsensitive);
        return place < 0 || text.contains(name) ? name : text.mid(place, name.size());
    };

    QList<FileNames> guesses;
    if (text.contains("input.txt", Qt::CaseInsensitive) || text.contains("output.txt", Qt::CaseInsensitive))
        guesses << FileNames{asWritten("input.txt"), asWritten("output.txt")};
    QStringList stems;
    for (const auto& match : whole.globalMatch(text))
        stems << match.captured(1);
    // The name is put together as the program runs, so any word in quotes may be its first half.
    if (text.contains(ending)) {
        for (const auto& match : word.globalMatch(text))
            stems << match.captured(1);
    }
    stems.removeDuplicates();
    for (const QString& stem : stems.mid(0, maxGuesses))
        guesses << FileNames{asWritten(stem + ".in"), asWritten(stem + ".out")};
    return guesses;
}

} // namespace lineup::app
