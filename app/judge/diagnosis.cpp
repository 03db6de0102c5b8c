#include "judge/diagnosis.h"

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

} // namespace

Diagnosis diagnoseCrash(const QString& messages, const QString& sourceName) {
    using enum Diagnosis::Cause;
    // How the ten languages and the sanitizers word each cause. The first row that matches decides.
    static const std::vector<std::pair<Diagnosis::Cause, QRegularExpression>> patterns{
        {OutOfMemory, QRegularExpression("MemoryError|OutOfMemory|bad_alloc|out of memory|out-of-memory|"
                                         "memory allocation of|Runtime error 203")},
        {DeepRecursion, QRegularExpression("RecursionError|StackOverflow|stack.overflow|Maximum call stack|"
                                           "overflowed its stack|Runtime error 202")},
        {MissingFile, QRegularExpression("FileNotFound|NoSuchFile|ENOENT|[Nn]o such file|File not found|"
                                         "Runtime error [23] ")},
        {InputEnded, QRegularExpression("EOFError|NoSuchElementException")},
        {NotANumber, QRegularExpression("invalid literal for int|FormatException|InputMismatch|ParseIntError|"
                                        "what\\(\\): +sto[il]|Runtime error 106")},
        {BadIndex,
         QRegularExpression("IndexError|IndexOutOf|out.of.range|out of bounds|-buffer-(over|under)flow|"
                            "container-overflow|Assertion '.*(size|empty)\\(\\)|Range check|"
                            "insufficient space|Runtime error 201")},
        {DivisionByZero,
         QRegularExpression(
             "ZeroDivision|[Dd]ivi(sion|de) by zero|/ by zero|DivideByZero|Runtime error 200")},
        {Overflow, QRegularExpression("integer overflow|runtime error: (left )?shift|with overflow")},
        {NoReturn, QRegularExpression("without returning a value")},
        {BadAccess,
         QRegularExpression("ERROR: AddressSanitizer: (SEGV|.*use-after|.*free)|null pointer|"
                            "NullPointer|NullReference|nil pointer|Access violation|Runtime error 216")},
        {Undefined, QRegularExpression(":\\d+: runtime error: ")},
    };
    Diagnosis diagnosis{.line = lineIn(messages, sourceName)};
    const auto found = std::ranges::find_if(
        patterns, [&](const auto& pattern) { return messages.contains(pattern.second); });
    if (found != patterns.end())
        diagnosis.cause = found->first;
    static const QRegularExpression summary(
        R"((?|runtime error: (.*)|^(?:.* )?([\w.]*(?:Error|Exception)(?::.*)?)$))",
        QRegularExpression::MultilineOption);
    diagnosis.quote = summary.match(messages).captured(1);
    return diagnosis;
}

Diagnosis diagnoseBuild(const QString& messages, const QString& sourceName) {
    static const QRegularExpression error(R"((?:[Ee]rror|Fatal)(?: CS\d+|\[\w+\])?: (.*))");
    const auto match = error.match(messages);
    // Warnings may come first. Rust names the place after the error, and Python before it.
    const QString fromError = messages.mid(messages.lastIndexOf('\n', match.capturedStart()) + 1);
    const int line = lineIn(fromError, sourceName);
    return {.line = line > 0 ? line : lineIn(messages, sourceName), .quote = match.captured(1)};
}

} // namespace lineup::app
