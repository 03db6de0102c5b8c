#pragma once

#include "judge/languages.h"
#include "support/sandbox.h"

#include <QJsonDocument>
#include <QJsonObject>

// Solutions to Path in each language, and what `stress` says of them.
namespace lineup::test {

inline QByteArray rightIn(const QString& suffix) {
    return contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/languages/right." + suffix);
}

/// A right solution with one part rewritten.
inline QByteArray edited(const QString& suffix, const QByteArray& before, const QByteArray& after) {
    QByteArray source = rightIn(suffix);
    if (!source.contains(before))
        qFatal("The solution has no %s", before.constData());
    return source.replace(before, after);
}

/// The right solution in C, with these statements at the start of `main`, on line 7.
inline QByteArray startingWith(const QByteArray& statements) {
    return edited("c", "int n;", "int n;" + statements);
}

/// The first of the tools for this source that is installed, or else the usual one.
inline QString toolFor(const QString& path) {
    const QStringList tools = app::toolchainsFor(QFileInfo(path)).front().tools;
    const auto found = std::ranges::find_if(
        tools, [](const QString& tool) { return !QStandardPaths::findExecutable(tool).isEmpty(); });
    return found == tools.end() ? tools.front() : *found;
}

inline QJsonObject stress(const QStringList& words, int count = 8) {
    const QStringList options{"stress", "--kind", "path", "--json", "--count", QString::number(count)};
    return QJsonDocument::fromJson(cli(options + words).out).object();
}

} // namespace lineup::test
