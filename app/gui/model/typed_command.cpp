#include "gui/model/typed_command.h"

#include <QDir>
#include <QProcess>

namespace lineup::app {
namespace {

QString withHomeExpanded(const QString& word) {
    if (word == "~" || word.startsWith("~/"))
        return QDir::homePath() + word.mid(1);
    return word;
}

bool isPathToNoFile(const QString& word) {
    const QFileInfo file(word);
    return file.isAbsolute() && !file.isFile();
}

} // namespace

QStringList commandIn(const QString& text) {
    const QString wholePath = withHomeExpanded(text.trimmed());
    if (QFileInfo::exists(wholePath))
        return {wholePath};
    QStringList words = QProcess::splitCommand(text);
    for (QString& word : words)
        word = withHomeExpanded(word);
    // A mistyped path is reported whole, and not up to its first space.
    const bool isQuoted = text.contains('"');
    if (!words.isEmpty() && !isQuoted && isPathToNoFile(words.front()))
        return {words.join(' ')};
    return words;
}

} // namespace lineup::app
