#include "judge/hunt.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

#include <QDeadlineTimer>
#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

using Report = std::function<void(HuntProgress)>;
using Stage = HuntProgress::Stage;

class Hunter {
public:
    Hunter(const HuntOptions& options, Command command, const std::atomic_bool& cancelled,
           const Report& report)
        : m_options(options), m_command(std::move(command)), m_cancelled(cancelled), m_report(report),
          m_opening(samples(options.kind)), m_generator(options.kind, options.seed), m_total(options.count) {
        if (options.first) {
            m_opening.insert(m_opening.begin(), *options.first);
            ++m_total;
        }
    }

    HuntResult run() {
        QThreadPool pool;
        for (int i = 0; i < pool.maxThreadCount(); ++i)
            pool.start([this] { work(); });
        pool.waitForDone();
        if (m_earliest && m_earliest->run.end == Run::End::NotStarted)
            return StartFailure{StartFailure::Cause::CannotStart, m_options.command.value(0),
                                m_earliest->run.errors};
        if (m_earliest)
            shrink(*m_earliest);
        if (m_cancelled)
            return Cancelled{};
        return m_earliest ? HuntResult(*m_earliest) : Passed{m_done};
    }

private:
    std::optional<Failure> test(const Puzzle& puzzle) const {
        using Type = Failure::Type;
        const Run run = runProcess(m_command, QByteArray::fromStdString(toText(puzzle)), m_options.timeLimit,
                                   m_cancelled);
        if (run.end == Run::End::TimedOut)
            return Failure{Type::TimeOut, puzzle, run};
        if (run.end == Run::End::Flooded)
            return Failure{Type::Malformed, puzzle, run};
        if (run.end != Run::End::Exited || run.code != 0)
            return Failure{Type::Crash, puzzle, run};
        const Judgement judgement = judge(puzzle, run.output.toStdString());
        if (judgement.right())
            return std::nullopt;
        return Failure{judgement.malformed() ? Type::Malformed : Type::WrongAnswer, puzzle, run, judgement};
    }

    /// Tests are dealt in order and those under way are finished, so the earliest failure always wins.
    void work() {
        std::unique_lock lock(m_mutex);
        while (m_dealt < m_total && !m_earliest && !m_cancelled) {
            const int number = ++m_dealt;
            const Puzzle puzzle =
                number <= std::ssize(m_opening) ? m_opening[number - 1] : m_generator.next();
            lock.unlock();
            auto failure = test(puzzle);
            lock.lock();
            if (failure && (!m_earliest || number < m_earliest->test)) {
                m_earliest = std::move(failure);
                m_earliest->test = number;
            }
            m_report({Stage::Testing, ++m_done, m_total});
        }
    }

    void shrink(Failure& failure) const {
        constexpr int slowRunsAllowed = 15;
        constexpr std::chrono::milliseconds leastBudget = std::chrono::seconds(30);
        const QDeadlineTimer budget(std::max(leastBudget, slowRunsAllowed * m_options.timeLimit));
        m_report({Stage::Shrinking});
        std::unordered_set<std::string> tried;
        std::vector<Puzzle> steps = simplerPuzzles(failure.puzzle);
        for (std::size_t next = 0; next < steps.size() && !m_cancelled;) {
            if (budget.hasExpired()) {
                failure.smallest = false;
                return;
            }
            const Puzzle& step = steps[next++];
            auto smaller = tried.insert(toText(step)).second ? test(step) : std::nullopt;
            if (smaller && smaller->type == failure.type) {
                smaller->test = failure.test;
                failure = std::move(*smaller);
                steps = simplerPuzzles(failure.puzzle);
                next = 0;
            }
        }
    }

    const HuntOptions& m_options;
    Command m_command;
    const std::atomic_bool& m_cancelled;
    const Report& m_report;

    std::mutex m_mutex;
    std::vector<Puzzle> m_opening;
    Generator m_generator;
    int m_total;
    int m_dealt = 0;
    int m_done = 0;
    std::optional<Failure> m_earliest;
};

} // namespace

HuntResult hunt(const HuntOptions& options, const std::atomic_bool& cancelled, const Report& report) {
    report({Stage::Preparing});
    const QTemporaryDir scratch;
    const auto prepared = prepare(options.command, scratch, cancelled);
    if (cancelled)
        return Cancelled{};
    if (const auto* failure = std::get_if<StartFailure>(&prepared))
        return *failure;
    return Hunter(options, std::get<Command>(prepared), cancelled, report).run();
}

} // namespace lineup::app
