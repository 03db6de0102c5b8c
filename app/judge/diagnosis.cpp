#include "judge/diagnosis.h"

#include "io/reading.h"
#include "judge/json_fields.h"

#include <QRegularExpression>

namespace lineup::app {
namespace {

/// The source's line in the innermost stack frame. Python prints that frame last, and other languages first.
int lineIn(const QString& messages, const QString& sourceName) {
    if (sourceName.isEmpty())
        return 0;
    // These match 'a.py", line 7', "a.cpp:7" or "a.pas(7", "line 7 of a.pas", and "[7,1] a.pas".
    const QStringList forms{R"re(%1", line (\d+)(?![\s\S]*%1", line))re", R"re(%1[:(](\d+))re",
                            R"re(line (\d+) of \S*%1)re", R"re(\[(\d+),\d+\] %1)re"};
    // With "(?|", each form's number is capture 1.
    const QString anyForm = "(?|" + forms.join('|') + ')';
    const QRegularExpression place(anyForm.arg(QRegularExpression::escape(sourceName)));
    return place.match(messages).captured(1).toInt();
}

/// A compiler's warnings may come first. Rust names the place after the error, and Python before it.
int lineOfFirstError(const QString& messages, const QString& sourceName) {
    static const QRegularExpression firstError(R"((?m)^.*(?:[Ee]rror|Fatal)(?: CS\d+|\[\w+\])?: )");
    const qsizetype start = std::max<qsizetype>(0, messages.indexOf(firstError));
    const int line = lineIn(messages.mid(start), sourceName);
    return line > 0 ? line : lineIn(messages, sourceName);
}

/// The texts in which a rule's patterns are looked for.
struct FailureFacts {
    QString ending;
    QString system;
    QString language;
    QString messages;
    QString source;
};

/// If every pattern of the rule is found, the text that one of them has captured.
std::optional<QString> matchRule(const AdviceRule& rule, const FailureFacts& facts) {
    struct Search {
        const std::optional<QRegularExpression>& pattern;
        const QString& text;
    };
    const std::array searches{Search{rule.ending, facts.ending}, Search{rule.system, facts.system},
                              Search{rule.language, facts.language}, Search{rule.messages, facts.messages},
                              Search{rule.source, facts.source}};
    QString detail;
    for (const Search& search : searches) {
        if (!search.pattern)
            continue;
        const QRegularExpressionMatch found = search.pattern->match(search.text);
        if (!found.hasMatch())
            return std::nullopt;
        detail += found.captured(1);
    }
    return detail;
}

QList<AdviceRule> loadAdvice() {
    try {
        return parseAdvice(readBytes(":/judge/advice.json"));
    } catch (const DataError& error) {
        qFatal("advice.json: %s", error.what());
    }
}

} // namespace

Diagnosis diagnose(const QString& ending, const QString& messages, const Source& source) {
    static const QList<AdviceRule> rules = loadAdvice();
    const int line =
        ending == "build" ? lineOfFirstError(messages, source.name()) : lineIn(messages, source.name());
    const FailureFacts facts{.ending = ending,
                             .system = QSysInfo::productType(),
                             .language = QFileInfo(source.path).suffix().toLower(),
                             .messages = messages,
                             .source = QString::fromUtf8(source.bytes)};
    for (const AdviceRule& rule : rules) {
        if (const auto detail = matchRule(rule, facts))
            return {.advice = rule.advice, .detail = *detail, .line = line};
    }
    return {.line = line};
}

} // namespace lineup::app
