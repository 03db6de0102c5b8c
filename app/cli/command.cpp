#include "cli/command.h"

#include "cli/console.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

namespace lineup::app {

Arguments::Arguments(QStringList words, QString synopsis, const QString& summary)
    : m_words(std::move(words)), m_synopsis(std::move(synopsis)) {
    m_parser.setApplicationDescription(summary);
    m_parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
}

void Arguments::addLimits() {
    add("time-limit",
        Text::tr("Processor time for one test; by default 1 for highlights, and 2 for the others."),
        "SECONDS");
    add("memory-limit", Text::tr("Memory for one test; 256 by default."), "MB");
}

void Arguments::addExtra() {
    add("extra", Text::tr("Add this collection’s puzzles of that kind as tests."), "FILE");
}

void Arguments::addIgnored(const QStringList& names) {
    for (const QString& name : names) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        m_parser.addOption(option);
    }
}

bool Arguments::takeWord(const QString& word) {
    const qsizetype countBefore = m_words.size();
    m_words.removeAll(word);
    m_words.removeAll(word.toUpper());
    return m_words.size() < countBefore;
}

void Arguments::add(const QString& name, const QString& description, const QString& valueName) {
    m_parser.addOption({name, description, valueName});
}

void Arguments::endOptionsAtFirstOperand() {
    m_parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
}

void Arguments::parse() {
    if (!m_parser.parse(m_words) || isSet("help"))
        throw UsageError{m_parser.errorText()};
}

QString Arguments::text(const QString& name) {
    if (isSet(name) && m_parser.value(name).isEmpty())
        throw UsageError{Text::tr("--%1 needs a value.").arg(name)};
    return m_parser.value(name);
}

std::optional<Kind> Arguments::kind() {
    const auto named = kindNamed(text("kind").toStdString());
    if (isSet("kind") && !named)
        throw UsageError{Text::tr("--kind must be path, highlights or dice.")};
    return named;
}

Kind Arguments::requiredKind() {
    if (!isSet("kind"))
        throw UsageError{Text::tr("Say which puzzle: --kind path, --kind highlights or --kind dice.")};
    return kind().value();
}

int Arguments::count(int fallback) {
    const int value = isSet("count") ? text("count").toInt() : fallback;
    if (value < 1)
        throw UsageError{Text::tr("--count must be a whole number from 1 to 2147483647.")};
    return value;
}

quint64 Arguments::seed() {
    if (!isSet("seed"))
        return 1;
    bool valid = false;
    const quint64 value = text("seed").toULongLong(&valid);
    if (!valid)
        throw UsageError{Text::tr("--seed must be a whole number from 0 to 18446744073709551615.")};
    return value;
}

Limits Arguments::limits(Kind kind) {
    using namespace std::chrono;
    Limits limits = Limits::of(kind);
    if (isSet("time-limit")) {
        const duration<double> time(text("time-limit").replace(',', '.').toDouble());
        // Compares plain numbers to reject "nan": on durations, `<=` and `>=` are true for NaN.
        const bool isInRange = time.count() >= duration<double>(1ms).count() && time <= Limits::maxTime;
        if (!isInRange)
            throw UsageError{Text::tr("--time-limit must be a number of seconds from 0.001 to 3600.")};
        limits.time = round<milliseconds>(time);
    }
    if (isSet("memory-limit"))
        limits.megabytes = text("memory-limit").toInt();
    if (limits.megabytes < 1 || limits.megabytes > Limits::maxMegabytes)
        throw UsageError{Text::tr("--memory-limit must be a whole number of megabytes from 1 to 65536.")};
    return limits;
}

std::vector<Puzzle> Arguments::extra(std::optional<Kind> kind) {
    const QString path = text("extra");
    std::vector<Puzzle> tests;
    if (path.isEmpty())
        return tests;
    PuzzleStream stream({}, [&](const Reading& reading) {
        if (reading.error)
            throw UsageError{withLocation(path, reading.error->where, describe(*reading.error))};
        if (kind && kindOf(*reading.puzzle) != kind)
            return true;
        tests.push_back(*reading.puzzle);
        const QString title = reading.title.empty() ? inOneLine(*reading.puzzle) : inQuotes(reading.title);
        if (const auto fault = validate(toText(*reading.puzzle)))
            throw UsageError{path + ": " + title + ": " + describe(*fault)};
        return true;
    });
    if (const auto error = streamText(path, [&](std::string_view text) { return stream.feed(text); }))
        throw UsageError{path + ": " + describe(*error)};
    stream.finish();
    if (tests.empty() && kind)
        throw UsageError{path + ": " + Text::tr("There is no %1 puzzle here.").arg(wordsFor(*kind).title)};
    return tests;
}

QStringList Arguments::files() const {
    return operands().isEmpty() ? QStringList{standardInput.toString()} : operands();
}

void Arguments::printUsage(const UsageError& error) const {
    const QString usage = Text::tr("Usage: %1").arg(m_synopsis);
    if (isSet("help"))
        printLine(usage + '\n' + m_parser.helpText().section('\n', 1).trimmed());
    else
        printError("lineup-cli: " + error.message + '\n' + usage);
}

} // namespace lineup::app
