#pragma once

#include "judge/bilingual.h"

#include <QRegularExpression>

#include <optional>

// The rows of resources/judge/advice.json. The README there describes their fields.
namespace lineup::app {

/// What a failure means. In its texts, "%1" stands for what a pattern has captured.
struct Advice {
    Bilingual cause{};
    Bilingual remedy{}; ///< May be empty.
    bool provedByChecks = false;
    bool isMemoryLimit = false;
    bool isBadIndex = false;
};

/// The advice applies to a failure in which each of the patterns that are given is found.
struct AdviceRule {
    std::optional<QRegularExpression> ending;
    std::optional<QRegularExpression> system;
    std::optional<QRegularExpression> language;
    std::optional<QRegularExpression> messages;
    std::optional<QRegularExpression> source;
    Advice advice;
};

/// Throws `DataError` at a mistake.
QList<AdviceRule> parseAdvice(const QByteArray& json);

} // namespace lineup::app
