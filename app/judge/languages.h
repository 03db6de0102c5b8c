#pragma once

#include "judge/toolchain.h"

#include <QDateTime>
#include <QFileInfo>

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

/// Those that take its suffix, the usual one first. None if this is no source file.
QList<Toolchain> toolchainsFor(const QFileInfo& file);
/// Goes by the name alone.
bool hasSourceSuffix(const QString& fileName);
inline bool isSource(const QString& path) {
    return !toolchainsFor(QFileInfo(path)).isEmpty();
}

/// Whether the words are a folder, or a list of files with sources in it, and not one program's command.
bool namesSeveralPrograms(const QStringList& words);

} // namespace lineup::app
