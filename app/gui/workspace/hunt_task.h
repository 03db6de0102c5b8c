#pragma once

#include "judge/grade.h"

#include <QMap>
#include <QObject>

#include <thread>

namespace lineup::app {

/// Tests one kind's programs on a thread of its own, and keeps how far it is and what it found.
class HuntTask : public QObject {
    Q_OBJECT

public:
    explicit HuntTask(Kind kind) : m_kind(kind) {}
    ~HuntTask() override { stop(); }

    bool isRunning() const { return m_thread.joinable(); }
    const HuntProgress& progress() const { return m_progress; }
    /// The report on show. Nothing before the first run, or during one.
    const std::optional<Report>& report() const { return m_report; }
    /// The class that was graded last, unless a single program has been hunted since.
    const std::optional<Roster>& roster() const { return m_roster; }
    /// By place on the roster.
    const QMap<int, Report>& grades() const { return m_grades; }
    /// Puts a graded program's report on show, or none.
    void open(std::optional<int> place);
    /// The graded program on show.
    const QString& openedPath() const { return m_openedPath; }
    /// Whether a class's table or a compiler's messages are on show, and no puzzle.
    bool hidesBoard() const {
        return (m_roster && m_openedPath.isEmpty()) || (m_report && m_report->obstacle);
    }
    /// True once after each new report.
    bool takeNews() { return std::exchange(m_isNews, false); }

    // These three do nothing while a run is going.
    /// Hunts for a failure, and tries the last one first.
    void hunt(const QStringList& command, Limits limits);
    void runOn(const Puzzle& puzzle, const QStringList& command, Limits limits);

    void grade(const QString& folder, Limits limits);

    void cancel() { m_cancelled = true; }
    /// Cancels, and waits until the program under test is gone.
    void stop();

signals:
    void changed();

private:
    void start(const std::function<void(const ProgressSink&)>& work);
    void run(const HuntOptions& options);
    void show(const std::optional<Report>& report);

    Kind m_kind;
    HuntProgress m_progress;
    std::optional<Report> m_report;
    std::optional<Roster> m_roster;
    QMap<int, Report> m_grades;
    QString m_openedPath;
    bool m_isNews = false;
    std::optional<Puzzle> m_lastFailure;
    std::atomic_bool m_cancelled = false;
    std::thread m_thread;
};

} // namespace lineup::app
