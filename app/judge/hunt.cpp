#include "judge/hunt.h"

#include "judge/trial.h"

#include <lineup/text/write.h>

#include <QDeadlineTimer>
#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

using Aim = HuntOptions::Aim;

/// Gives nothing if the program cannot be tested any further.
using Attempt = std::function<std::optional<Trial>(const Puzzle&, Runner&)>;

/// One pass over the tests, on several threads. Tests are dealt in order and those under way are finished,
/// so the earliest failure always wins.
class Pass {
public:
    Pass(const HuntOptions& options, const std::atomic_bool& cancelled, Attempt attempt,
         std::function<void(int)> tell)
        : m_options(options), m_cancelled(cancelled), m_attempt(std::move(attempt)), m_tell(std::move(tell)),
          m_generator(options.kind, options.seed) {}

    /// Fills in the report's counts, figures and trial. Nothing if the pass was broken off.
    std::optional<Report> run(const Report& before) {
        m_report = before;
        m_report.passed = m_report.test = 0;
        m_report.trial.reset();
        QThreadPool pool;
        pool.setMaxThreadCount(m_options.threads);
        for (int i = 0; i < std::min(m_options.threads, m_options.count); ++i)
            pool.start([this] { work(); });
        pool.waitForDone();
        return m_broken && m_report.test == 0 ? std::nullopt : std::optional(m_report);
    }

private:
    void work() {
        Runner runner(m_cancelled);
        std::unique_lock lock(m_mutex);
        while (m_dealt < m_options.count && !m_broken && !m_report.gaveUp && !m_cancelled &&
               (m_report.test == 0 || m_options.aim == Aim::Score)) {
            const int number = ++m_dealt;
            const Puzzle puzzle =
                number <= std::ssize(m_options.opening) ? m_options.opening[number - 1] : m_generator.next();
            lock.unlock();
            const auto trial = m_attempt(puzzle, runner);
            lock.lock();
            if (trial)
                record(number, *trial);
            m_broken = m_broken || !trial;
            m_tell(++m_done);
        }
    }

    void record(int number, const Trial& trial) {
        constexpr int mostBreaches = 3;
        if (!trial.checked)
            m_report.most = {std::max(m_report.most.microseconds, trial.run.usage.microseconds),
                             std::max(m_report.most.bytes, trial.run.usage.bytes)};
        if (trial.brokeALimit() && m_options.aim == Aim::Score && ++m_breaches >= mostBreaches)
            m_report.gaveUp = m_dealt < m_options.count;
        if (trial.verdict == Verdict::Passed) {
            ++m_report.passed;
            m_report.trial = m_report.trial.value_or(trial);
        } else if (m_report.test == 0 || number < m_report.test) {
            m_report.trial = trial;
            m_report.test = number;
        }
    }

    const HuntOptions& m_options;
    const std::atomic_bool& m_cancelled;
    Attempt m_attempt;
    std::function<void(int)> m_tell;

    std::mutex m_mutex;
    Generator m_generator;
    Report m_report;
    int m_dealt = 0;
    int m_done = 0;
    int m_breaches = 0;
    bool m_broken = false;
};

class Hunter {
public:
    Hunter(const HuntOptions& options, const std::atomic_bool& cancelled, const ProgressSink& tell)
        : m_options(options), m_cancelled(cancelled), m_tell(tell), m_runner(cancelled),
          m_report{.file = options.command.value(0), .limits = options.limits, .total = options.count} {}

    Report run() {
        m_tell({HuntProgress::Stage::Preparing});
        const auto built = build(m_options.command, m_options.limits, m_runner);
        if (const auto* program = std::get_if<Program>(&built))
            examine(withItsFiles(*program, m_options.command, m_options.kind, m_options.limits, m_runner));
        else
            m_report.obstacle = std::get<Obstacle>(built);
        return m_cancelled ? Report{.file = m_report.file, .cancelled = true} : m_report;
    }

private:
    void examine(const Program& program) {
        m_report.language = program.language;
        m_report.files = program.command.files;
        const Attempt plain = [&](const Puzzle& puzzle, Runner& runner) {
            return tryOn(puzzle, program, m_options.limits, runner);
        };
        pass(plain, HuntProgress::Stage::Testing);
        if (m_report.failure() && m_report.trial->run.end == warden::End::NotStarted) {
            m_report.obstacle = {Obstacle::Cause::CannotStart, m_report.trial->run.errors};
            m_report.trial.reset();
        } else if (m_report.failure()) {
            pursue(plain);
            locate(program);
        } else if (const Attempt checked = withChecks(program)) {
            const auto first = m_report.trial;
            m_report.checked = pass(checked, HuntProgress::Stage::Checking) && !m_report.failure();
            if (m_report.failure())
                pursue(checked);
            else
                m_report.trial = first;
        }
    }

    bool pass(const Attempt& attempt, HuntProgress::Stage stage) {
        const auto after = Pass(m_options, m_cancelled, attempt, [&](int done) {
                               m_tell({stage, done, m_options.count});
                           }).run(m_report);
        m_report = after.value_or(m_report);
        return after.has_value();
    }

    /// Empty if the language has no checks, or this compiler lacks them.
    Attempt withChecks(const Program& program) {
        if (program.checkedFlags.isEmpty() || m_cancelled)
            return {};
        m_tell({HuntProgress::Stage::Checking});
        const auto checked = buildChecked(program, m_options.command, m_options.limits, m_runner);
        if (!checked)
            return {};
        return [this, again = *checked](const Puzzle& puzzle, Runner& runner) {
            return tryChecked(puzzle, again, m_options.limits, runner);
        };
    }

    /// The build with checks can often name the line behind a crash, or behind a failure that comes and goes.
    void locate(const Program& program) {
        if (m_report.verdict() != Verdict::Crash && !m_report.unpredictable)
            return;
        const Attempt checked = withChecks(program);
        if (const auto trial = checked ? checked(m_report.trial->puzzle, m_runner) : std::nullopt;
            trial && trial->verdict == Verdict::Crash)
            m_report.trial->diagnosis = trial->diagnosis;
    }

    std::optional<Trial> failsAlike(const Attempt& attempt, const Puzzle& puzzle) {
        auto trial = attempt(puzzle, m_runner);
        return trial && trial->verdict == m_report.verdict() ? trial : std::nullopt;
    }

    void pursue(const Attempt& attempt) {
        m_tell({HuntProgress::Stage::Shrinking});
        const bool slow = m_report.trial->brokeALimit();
        const bool costly = slow || m_report.trial->checked;
        for (int repeats = costly ? 1 : 5; repeats > 0 && !m_report.gaveUp && !m_report.unpredictable;
             --repeats)
            m_report.unpredictable = !failsAlike(attempt, m_report.trial->puzzle);
        if (m_options.aim == Aim::Answer)
            return;
        // A class must not wait while one slow program is shrunk.
        const bool leftOut = m_report.unpredictable || (slow && m_options.aim == Aim::Score);
        m_report.smallest = !leftOut && shrink(attempt);
    }

    /// False if its time ran out.
    bool shrink(const Attempt& attempt) {
        constexpr int slowRunsAllowed = 5;
        constexpr std::chrono::milliseconds leastBudget = std::chrono::seconds(15);
        const QDeadlineTimer budget(std::max(leastBudget, slowRunsAllowed * m_options.limits.time));
        std::unordered_set<std::string> tried;
        std::vector<Puzzle> steps = simplerPuzzles(m_report.trial->puzzle);
        for (std::size_t next = 0; next < steps.size() && !m_cancelled;) {
            if (budget.hasExpired())
                return false;
            const Puzzle& step = steps[next++];
            if (const auto smaller =
                    tried.insert(toText(step)).second ? failsAlike(attempt, step) : std::nullopt) {
                m_report.trial = smaller;
                steps = simplerPuzzles(smaller->puzzle);
                next = 0;
            }
        }
        return true;
    }

    const HuntOptions& m_options;
    const std::atomic_bool& m_cancelled;
    const ProgressSink& m_tell;
    Runner m_runner;
    Report m_report;
};

} // namespace

Report hunt(const HuntOptions& options, const std::atomic_bool& cancelled, const ProgressSink& tell) {
    return Hunter(options, cancelled, tell).run();
}

} // namespace lineup::app
