#include "judge/java_classes.h"

#include "io/reading.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lineup::app {

QString publicClassIn(const QByteArray& source) {
    static const QRegularExpression commentOrString(
        R"(//[^\n]*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\])')");
    static const QRegularExpression body(R"(\{([^{}]++|(?R))*\})");
    static const QRegularExpression heading(R"(\bpublic\s+(?:\w+\s+)*?class\s+([\w$]+))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QString topLevel = QString::fromUtf8(source).replace(commentOrString, " ").replace(body, " ");
    const auto match = heading.match(topLevel);
    return match.hasMatch() ? match.captured(1) : "Main";
}

QString mainClassIn(const QDir& folder, const QString& likeliest) {
    // A class file stores each name after its length, which is 4 for "main".
    const QByteArray mainName = "\4main";
    QString found = likeliest;
    QDirIterator files(folder.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        if (!readBytes(file.filePath()).contains(mainName))
            continue;
        found = folder.relativeFilePath(file.filePath()).section('.', 0, -2).replace('/', '.');
        if (file.baseName() == likeliest)
            break;
    }
    return found;
}

} // namespace lineup::app
