#pragma once

#include <QFileInfo>

namespace lineup::app {

/// How to build and run one programming language. In its commands, {tool} is the compiler that was found,
/// {source} the file, {origin} the file's own folder, {out} the build's folder, {class} Java's class, and
/// {mb}, {kb} and {bytes} are the memory limit. {stack} is {mb}, up to the most that Java takes.
struct Toolchain {
    struct Dialect {
        QString name;
        QString flags{};
    };

    QStringList suffixes;
    QStringList tools;       ///< The first one on the PATH is used.
    QString locate{};        ///< Arguments that make a tool print its own path, if it really runs.
    QString package;         ///< The Debian package that has the tool.
    QString copy{};          ///< If set, the source is copied to this name, which the compiler requires.
    QList<Dialect> dialects; ///< Tried in order until one compiles.
    QString build;
    QString checks{};          ///< The flags of the checked build, which finds undefined behaviour.
    QByteArray checksHeader{}; ///< The checked build includes it first, if that compiles.
    QString run = "{out}/solution.exe";
};

const QList<Toolchain>& toolchains();

/// Null if this is no source file.
const Toolchain* toolchainFor(const QFileInfo& file);

/// Whether the words are a folder, or a list of files with sources in it, and not one program's command.
bool namesSeveralPrograms(const QStringList& words);

} // namespace lineup::app
