#pragma once

#include "judge/bilingual.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace lineup::app {

/// One way to compile a language, such as C++17.
struct Dialect {
    QString name{};
    QString flags{};
    std::optional<QRegularExpression> firstIf{};
};

/// How to build and run one programming language: a row of resources/judge/languages.json. The README there
/// describes each field under the same name.
struct Toolchain {
    // Finding the compiler or interpreter.
    QStringList suffixes;
    std::optional<QRegularExpression> neededIf;
    QStringList tools;
    QString folders;
    QString lastFolders;
    QStringList locate;
    QStringList probe;
    QString runtime;
    QString package;
    QString product;

    // Building.
    QStringList support;
    QString copy;
    std::optional<QRegularExpression> inPlaceIf;
    QList<Dialect> dialects;
    std::optional<QRegularExpression> finalIf;
    QString build;
    QString precompile;

    // The build with run-time checks.
    QString checks;
    QString checksIfTheyCompile;
    std::optional<Bilingual> checksName;

    // Running.
    QString run;
    QString environment;
    int runtimeMegabytes = 0;
};

/// The rows of languages.json as they are on one system, named as by `QSysInfo::productType`.
/// Throws `DataError` at a mistake, even in the fields for another system.
QList<Toolchain> parseToolchains(const QByteArray& json, const QString& system);

} // namespace lineup::app
