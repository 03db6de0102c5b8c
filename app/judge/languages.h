#pragma once

#include <QFileInfo>
#include <QJsonObject>
#include <QRegularExpression>

namespace lineup::app {

/// The file that a command tests, as it was when the command was given.
struct Source {
    QString path{};
    QByteArray bytes{};
    QDateTime saved{};

    /// The first word that names a source file, or else the first word.
    static Source in(const QStringList& command);
    QString name() const { return QFileInfo(path).fileName(); }
};

/// How to build and run one programming language: a row of resources/judge/languages.json. The README there
/// describes its fields.
struct Toolchain {
    QJsonObject row;

    QString text(const char* field) const { return row[field].toString(); }
    QStringList words(const char* field) const { return text(field).split(' ', Qt::SkipEmptyParts); }
    bool finds(const char* field, const QString& subject) const {
        return row.contains(field) && subject.contains(QRegularExpression(text(field)));
    }
};

/// Nothing if this is no source file.
std::optional<Toolchain> toolchainFor(const QFileInfo& file);
inline bool isSource(const QString& path) {
    return toolchainFor(QFileInfo(path)).has_value();
}

/// Whether the words are a folder, or a list of files with sources in it, and not one program's command.
bool namesSeveralPrograms(const QStringList& words);

} // namespace lineup::app
