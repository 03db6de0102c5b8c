#include "gui/storage/grade_format.h"

#include "gui/storage/round_format.h"
#include "presentation/text.h"

#include <QTimeZone>

namespace lineup::app {
namespace {

/// A program's output may be in any encoding, and Latin-1 keeps each byte as it is.
QString bytesJson(const QByteArray& bytes) {
    constexpr qsizetype keptAtEachEnd = 2048;
    if (bytes.size() <= 2 * keptAtEachEnd)
        return QString::fromLatin1(bytes);
    return QString::fromLatin1(bytes.first(keptAtEachEnd) + bytes.last(keptAtEachEnd));
}

/// An enumeration is saved as its number, so the format's version must rise if one is reordered.
template <typename Enum>
Enum enumIn(const QJsonValue& number, Enum last) {
    return static_cast<Enum>(std::clamp<int>(number.toInt(), 0, qToUnderlying(last)));
}

QJsonArray bilingualJson(const Bilingual& text) {
    return {text.english, text.russian};
}

Bilingual bilingualIn(const QJsonValue& pair) {
    return {.english = pair[0].toString(), .russian = pair[1].toString()};
}

QJsonObject diagnosisJson(const Diagnosis& diagnosis) {
    QJsonObject object{{"line", diagnosis.line}};
    if (diagnosis.advice) {
        object.insert("cause", bilingualJson(diagnosis.advice->cause));
        object.insert("remedy", bilingualJson(diagnosis.advice->remedy));
        object.insert("badIndex", diagnosis.advice->isBadIndex);
        object.insert("detail", diagnosis.detail);
    }
    return object;
}

Diagnosis diagnosisIn(const QJsonValue& object) {
    Diagnosis diagnosis{.detail = object["detail"].toString(), .line = object["line"].toInt()};
    if (object["cause"].isArray())
        diagnosis.advice = Advice{.cause = bilingualIn(object["cause"]),
                                  .remedy = bilingualIn(object["remedy"]),
                                  .isBadIndex = object["badIndex"].toBool()};
    return diagnosis;
}

QJsonObject failureJson(const TestResult& failure) {
    const TestRun& run = failure.run;
    return {{"input", judgeText(run.puzzle)},
            {"verdict", qToUnderlying(run.verdict)},
            {"end", qToUnderlying(run.process.end)},
            {"output", bytesJson(run.process.output)},
            {"errors", bytesJson(run.process.errors)},
            {"source", bytesJson(run.source.bytes)},
            {"finding", qToUnderlying(run.judgement.finding)},
            {"candidate", run.judgement.candidate.value_or(-1)},
            {"word", bytesJson(QByteArray::fromStdString(run.judgement.word))},
            {"names", run.judgement.nameCount},
            {"diagnosis", diagnosisJson(run.diagnosis)},
            {"checked", run.checked},
            {"unpredictable", failure.unpredictable},
            {"smallest", failure.smallest}};
}

std::optional<TestResult> failureIn(const QJsonValue& object, Kind kind) {
    const std::optional<Puzzle> puzzle = puzzleIn(object["input"], kind);
    if (!puzzle)
        return std::nullopt;
    TestRun run{.puzzle = *puzzle,
                .source = {.bytes = object["source"].toString().toLatin1()},
                .verdict = enumIn(object["verdict"], Verdict::MemoryLimit),
                .judgement = {.finding = enumIn(object["finding"], Judgement::Finding::WrongCount),
                              .word = object["word"].toString().toLatin1().toStdString(),
                              .nameCount = object["names"].toInt()},
                .diagnosis = diagnosisIn(object["diagnosis"]),
                .checked = object["checked"].toBool()};
    run.process.end = enumIn(object["end"], supervisor::End::Cancelled);
    run.process.output = object["output"].toString().toLatin1();
    run.process.errors = object["errors"].toString().toLatin1();
    if (const int candidate = object["candidate"].toInt(-1);
        candidate >= 0 && candidate < candidateCount(kind))
        run.judgement.candidate = candidate;
    if (run.verdict == Verdict::WrongAnswer && !run.judgement.candidate)
        return std::nullopt;
    return TestResult{.name = {},
                      .original = run,
                      .unpredictable = object["unpredictable"].toBool(),
                      .smallest = object["smallest"].toBool()};
}

void addOutcome(QJsonObject& object, const TestResults& results) {
    object.insert("passed", results.passed);
    object.insert("gaveUp", results.gaveUp);
    if (const TestResult* failure = results.failure())
        object.insert("failure", failureJson(*failure));
}

void addOutcome(QJsonObject& object, const CompileError& error) {
    constexpr qsizetype maxLines = 40;
    object.insert("compileError", QJsonObject{{"output", error.output.section('\n', 0, maxLines)},
                                              {"diagnosis", diagnosisJson(error.diagnosis)}});
}

void addOutcome(QJsonObject& object, const StartError& error) {
    object.insert("notRun", QJsonObject{{"cause", qToUnderlying(error.cause)},
                                        {"detail", error.detail},
                                        {"package", error.package}});
}

std::optional<decltype(Report::outcome)> outcomeIn(const QJsonValue& object, Kind kind) {
    if (const QJsonValue error = object["compileError"]; error.isObject())
        return CompileError{.output = error["output"].toString(),
                            .diagnosis = diagnosisIn(error["diagnosis"])};
    if (const QJsonValue error = object["notRun"]; error.isObject())
        return StartError{.cause = enumIn(error["cause"], StartError::Cause::SystemError),
                          .detail = error["detail"].toString(),
                          .package = error["package"].toString()};
    TestResults results{.passed = object["passed"].toInt(-1), .gaveUp = object["gaveUp"].toBool()};
    const std::optional<TestResult> failure = failureIn(object["failure"], kind);
    if (failure)
        results.tests.insert(0, *failure);
    const bool lacksFailure = !failure && results.passed != object["count"].toInt();
    if (results.passed < 0 || lacksFailure)
        return std::nullopt;
    return results;
}

} // namespace

QJsonObject toJson(const Grade& grade) {
    const StressOptions& options = grade.report.options;
    QJsonObject object{{"solves", keyOf(grade.solves)},
                       {"silent", grade.isSilent},
                       {"scored", grade.isScored},
                       {"tested", keyOf(options.kind)},
                       {"limits", toJson(options.limits)},
                       {"count", options.count},
                       {"hidden", QJsonArray::fromStringList(grade.hidden)},
                       {"program", grade.programDigest},
                       {"rules", grade.rulesDigest},
                       {"time", toJson(grade.time)}};
    if (grade.earlierPoints)
        object.insert("earlier", *grade.earlierPoints);
    std::visit([&](const auto& outcome) { addOutcome(object, outcome); }, grade.report.outcome);
    return object;
}

std::optional<Grade> gradeIn(const QJsonValue& record, const QString& file) {
    const std::optional<Kind> tested = optionalKindIn(record["tested"]);
    const std::optional<Limits> limits = limitsIn(record["limits"]);
    if (isDamaged(record) || !tested || !limits)
        return std::nullopt;
    const auto outcome = outcomeIn(record, *tested);
    if (!outcome)
        return std::nullopt;
    const StressOptions options{.kind = *tested,
                                .limits = *limits,
                                .mode = RunMode::Score,
                                .samples = {},
                                .count = record["count"].toInt(),
                                .threads = 1,
                                .source = {}};
    const QJsonValue earlier = record["earlier"];
    return Grade{.solves = optionalKindIn(record["solves"]),
                 .isSilent = record["silent"].toBool(),
                 .isScored = record["scored"].toBool(),
                 .report = {.options = options, .file = file, .outcome = *outcome},
                 .hidden = stringsIn(record["hidden"]),
                 .programDigest = record["program"].toString(),
                 .rulesDigest = record["rules"].toString(),
                 .time = timeIn(record["time"]),
                 .earlierPoints = earlier.isDouble() ? std::optional(earlier.toInt()) : std::nullopt};
}

QJsonObject toJson(const Limits& limits) {
    return {{"milliseconds", qint64{limits.time.count()}}, {"megabytes", limits.megabytes}};
}

std::optional<Limits> limitsIn(const QJsonValue& record) {
    const Limits limits{std::chrono::milliseconds(record["milliseconds"].toInt()),
                        record["megabytes"].toInt()};
    return limits.time.count() > 0 && limits.megabytes > 0 ? std::optional(limits) : std::nullopt;
}

QJsonValue toJson(const QDateTime& time) {
    return time.isValid() ? time.toMSecsSinceEpoch() : 0;
}

QDateTime timeIn(const QJsonValue& milliseconds) {
    const qint64 count = milliseconds.toInteger();
    return count == 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(count, QTimeZone::utc());
}

QString keyOf(std::optional<Kind> kind) {
    return kind ? keyOf(*kind) : QString();
}

QStringList stringsIn(const QJsonValue& array) {
    QStringList strings;
    for (const auto& value : array.toArray())
        strings << value.toString();
    return strings;
}

} // namespace lineup::app
