#pragma once

#include <QString>

namespace lineup::app {

/// What a program's, a sanitizer's or a compiler's messages say went wrong, and where.
struct Diagnosis {
    enum class Cause : quint8 {
        Unknown,
        OutOfMemory,
        DeepRecursion,
        MissingFile,
        InputEnded,
        NotANumber,
        BadIndex,
        BadAccess,
        Overflow,
        DivisionByZero,
        NoReturn,
        Undefined
    };

    Cause cause = Cause::Unknown;
    int line = 0;    ///< In the source file; 0 if it is not known.
    QString quote{}; ///< The line of the messages that describes the error.
};

Diagnosis diagnoseCrash(const QString& messages, const QString& sourceName);
Diagnosis diagnoseBuild(const QString& messages, const QString& sourceName);

} // namespace lineup::app
