#include "judge/file_names.h"

#include <QRegularExpression>

namespace lineup::app {

QList<FileNames> fileNamesIn(const QByteArray& program) {
    constexpr qsizetype maxGuesses = 8;
    // In a source a string has quotes around it, and in an executable control bytes.
    static const QRegularExpression whole(
        R"((?<=["'`\x00-\x1f])(?:\./)?((?:[\w-]+/)*[\w-]+\.(?i:txt|dat|in|inp|out|ans|sol|res))(?=["'`\x00-\x1f]))");
    static const QRegularExpression ending(R"((["'`}]|%s)\.in["'`])");
    static const QRegularExpression word(R"(["'`]([\w-]+)["'`])");
    static const QRegularExpression outputName("(?i)out|ans|res|sol");
    const QString text = QString::fromLatin1(program);
    QStringList names;
    for (const auto& match : whole.globalMatch(text))
        names << match.captured(1);
    // The name is put together as the program runs, so any word in quotes may be its first half.
    for (const auto& match : word.globalMatch(text.contains(ending) ? text : QString()))
        names << match.captured(1) + ".in";
    // The usual name may end a longer string, or be the only one that is missing.
    if (text.contains("input.txt") || text.contains("output.txt", Qt::CaseInsensitive))
        names << "input.txt";
    names.removeDuplicates();

    const QStringList outputs = names.filter(outputName);
    QList<FileNames> guesses;
    for (const QString& input : std::as_const(names)) {
        const QString twin = input.endsWith(".in") ? input.chopped(2) + "out" : "output.txt";
        const QString output = outputs.isEmpty() || outputs.contains(twin) ? twin : outputs.last();
        if (input != output)
            guesses << FileNames{input, output};
    }
    return guesses.mid(0, maxGuesses);
}

} // namespace lineup::app
