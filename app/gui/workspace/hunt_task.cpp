#include "gui/workspace/hunt_task.h"

#include <lineup/internal/validate.h>

namespace lineup::app {

void HuntTask::hunt(const QStringList& command, Limits limits) {
    if (isRunning())
        return;
    m_roster.reset();
    m_openedPath.clear();
    HuntOptions options{m_kind, command, limits};
    if (m_lastFailure)
        options.opening.insert(options.opening.begin(), *m_lastFailure);
    run(options);
}

void HuntTask::runOn(const Puzzle& puzzle, const QStringList& command, Limits limits) {
    if (!isRunning())
        run({m_kind, command, limits, HuntOptions::Aim::Answer, {puzzle}, 1});
}

void HuntTask::grade(const QString& folder, Limits limits) {
    if (isRunning())
        return;
    m_roster.emplace();
    m_grades.clear();
    m_openedPath.clear();
    start([this, folder, limits](const ProgressSink& tell) {
        const Roster roster = rosterIn({folder});
        QMetaObject::invokeMethod(this, [this, roster] { m_roster = roster; });
        HuntProgress progress{HuntProgress::Stage::Grading, 0, static_cast<int>(roster.programs.size())};
        tell(progress);
        app::grade({m_kind, roster, limits}, m_cancelled, [&](int place, const Report& report) {
            QMetaObject::invokeMethod(this, [this, place, report] { m_grades[place] = report; });
            ++progress.done;
            tell(progress);
        });
    });
}

void HuntTask::open(std::optional<int> place) {
    m_openedPath = place ? m_roster->programs.at(*place).path : QString();
    show(place ? std::optional(m_grades.value(*place)) : std::nullopt);
}

void HuntTask::stop() {
    cancel();
    if (isRunning())
        m_thread.join();
}

void HuntTask::start(const std::function<void(const ProgressSink&)>& work) {
    m_cancelled = false;
    m_progress = {};
    m_thread = std::thread([this, work] {
        work([this](HuntProgress progress) {
            QMetaObject::invokeMethod(this, [this, progress] {
                m_progress = progress;
                emit changed();
            });
        });
        QMetaObject::invokeMethod(this, [this] {
            stop();
            emit changed();
        });
    });
    show(std::nullopt);
}

void HuntTask::run(const HuntOptions& options) {
    start([this, options](const ProgressSink& tell) {
        const Report report = app::hunt(options, m_cancelled, tell);
        QMetaObject::invokeMethod(this, [this, report] {
            if (report.failure() && meetsConstraints(report.trial->puzzle))
                m_lastFailure = report.trial->puzzle;
            show(report);
        });
    });
}

void HuntTask::show(const std::optional<Report>& report) {
    m_report = report;
    m_isNews = report.has_value();
    emit changed();
}

} // namespace lineup::app
