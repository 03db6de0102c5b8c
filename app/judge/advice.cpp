#include "judge/advice.h"

#include "judge/json_fields.h"

namespace lineup::app {
namespace {

AdviceRule parseAdviceRule(JsonFields row) {
    static const QRegularExpression anyFailedRun("^(?!build|exit 0)");
    AdviceRule rule;
    rule.ending = anyFailedRun;
    row.read("ending", rule.ending);
    row.read("system", rule.system);
    row.read("language", rule.language);
    row.read("messages", rule.messages);
    row.read("source", rule.source);
    row.read("provedByChecks", rule.advice.provedByChecks);
    row.read("isMemoryLimit", rule.advice.isMemoryLimit);
    row.read("isBadIndex", rule.advice.isBadIndex);
    QStringList english;
    QStringList russian;
    row.read("en", english);
    row.read("ru", russian);
    row.refuseUnknownKeys();

    row.require(english.size() == 1 || english.size() == 2, "en", "must have a cause, and may have a remedy");
    row.require(russian.size() == english.size(), "ru", "must have as many texts as the English");
    rule.advice.cause = {.english = english.value(0), .russian = russian.value(0)};
    rule.advice.remedy = {.english = english.value(1), .russian = russian.value(1)};
    return rule;
}

} // namespace

QList<AdviceRule> parseAdvice(const QByteArray& json) {
    QList<AdviceRule> rules;
    for (const JsonFields& row : JsonFields::rowsOf(json))
        rules << parseAdviceRule(row);
    return rules;
}

} // namespace lineup::app
