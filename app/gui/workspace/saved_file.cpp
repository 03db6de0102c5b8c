#include "gui/workspace/saved_file.h"

#include <QDateTime>
#include <QFile>

namespace lineup::app {

Found findFile(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return {bytes, file.exists() ? Fingerprint(qHash(bytes)) : std::nullopt};
}

Written replaceFile(const QString& path, Fingerprint seen, const QByteArray& bytes) {
    if (Found found = findFile(path); found.fingerprint && found.fingerprint != seen)
        return found;
    if (auto error = saveFile(path, bytes))
        return *error;
    return Fingerprint(qHash(bytes));
}

std::optional<QString> setAside(const QString& path, const QString& word) {
    const QString stem =
        path.section('.', 0, -2) + '-' + word + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    QString name = stem + ".json";
    for (int copy = 2; QFile::exists(name); ++copy)
        name = stem + '-' + QString::number(copy) + ".json";
    return QFile::rename(path, name) ? std::optional(name) : std::nullopt;
}

} // namespace lineup::app
