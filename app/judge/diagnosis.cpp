#include "judge/diagnosis.h"

#include "io/reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lineup::app {
namespace {

/// The innermost of the source's own lines that the messages name. Only Python lists that one last.
int lineIn(const QString& messages, const QString& sourceName) {
    if (sourceName.isEmpty())
        return 0;
    const QRegularExpression place(
        QString(R"re((?|%1", line (\d+)(?![\s\S]*%1", line)|%1[:(](\d+)|line (\d+) of \S*%1))re")
            .arg(QRegularExpression::escape(sourceName)));
    return place.match(messages).captured(1).toInt();
}

/// If every pattern of the row is found, the text that one of them has captured.
std::optional<QString> match(const QJsonObject& row, const QList<std::pair<QString, QString>>& evidence) {
    QString detail;
    for (const auto& [field, text] : evidence) {
        const QString anyFailedRun = "^(?!build|exit 0)";
        const auto found =
            QRegularExpression(row[field].toString(field == "ending" ? anyFailedRun : "")).match(text);
        if (!found.hasMatch())
            return std::nullopt;
        detail += found.captured(1);
    }
    return detail;
}

} // namespace

Diagnosis diagnose(const QString& ending, const QString& messages, const Source& source) {
    static const QJsonArray rows = QJsonDocument::fromJson(readBytes(":/judge/advice.json")).array();
    // A compiler's warnings may come first. Rust names the place after the error, and Python before it.
    static const QRegularExpression firstError(R"((?m)^.*(?:[Ee]rror|Fatal)(?: CS\d+|\[\w+\])?: )");
    const qsizetype start = ending == "build" ? std::max<qsizetype>(0, messages.indexOf(firstError)) : 0;
    const int line = lineIn(messages.mid(start), source.name());
    Diagnosis diagnosis{.line = line > 0 ? line : lineIn(messages, source.name())};
    const QList<std::pair<QString, QString>> evidence{{"ending", ending},
                                                      {"system", QSysInfo::productType()},
                                                      {"language", QFileInfo(source.path).suffix().toLower()},
                                                      {"messages", messages},
                                                      {"source", QString::fromUtf8(source.bytes)}};
    for (const auto& row : rows) {
        if (const auto detail = match(row.toObject(), evidence))
            return {row.toObject(), *detail, diagnosis.line};
    }
    return diagnosis;
}

} // namespace lineup::app
