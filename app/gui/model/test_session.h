#pragma once

#include "gui/model/job.h"
#include "judge/grade.h"

#include <QMap>

namespace lineup::app {

/// The state of Test my program for one kind of puzzle: the run in progress, and what the last one found.
class TestSession : public QObject {
    Q_OBJECT

public:
    explicit TestSession(Kind kind) : m_kind(kind) {}

    // These three start a run. They do nothing while one is going.
    /// The puzzle that the last run failed on is tried first.
    void stressTest(const QStringList& command, Limits limits);
    void runOn(const Puzzle& puzzle, const QStringList& command, Limits limits);
    void grade(const QString& folder, Limits limits);

    void cancel() { m_job.cancel(); }
    /// Cancels, and waits until the program under test is gone. It notifies nobody.
    void shutDown() { m_job.abandon(); }

    bool isRunning() const { return m_job.isRunning(); }
    bool wasCancelled() const { return m_cancelled; }
    const TestProgress& progress() const { return m_progress; }

    /// The report on show: the last run's, or that of the graded program that the user opened.
    const std::optional<Report>& report() const { return m_report; }
    /// Whether the report has a failure whose puzzle has not been put on the board yet.
    bool hasNewFailure() const { return m_hasNewFailure; }
    void markFailureShown() { m_hasNewFailure = false; }

    /// The programs of the folder that was graded, until a single program is tested.
    const std::optional<Submissions>& submissions() const { return m_submissions; }
    /// By index in `submissions`.
    const QMap<int, Report>& grades() const { return m_grades; }
    void openGrade(int index);
    void closeGrade();
    /// The path of the graded program that is open. Empty if none is.
    const QString& openedPath() const { return m_openedPath; }

    bool showsGrades() const { return m_submissions && m_openedPath.isEmpty(); }
    /// False while the table of grades or a build error takes the board's place.
    bool showsPuzzle() const { return !showsGrades() && (!m_report || m_report->results()); }

signals:
    /// A run has started or ended, or another report is on show.
    void changed();
    /// The run has got further.
    void progressed();

private:
    struct Grade {
        int index;
        Report report;
    };
    using Update = std::variant<TestProgress, Submissions, Grade, Report>;

    void start(const Job<Update>::Work& work);
    void startTesting(const StressOptions& options);
    void apply(const Update& update);
    void finish();
    void setReport(const std::optional<Report>& report);

    Kind m_kind;
    TestProgress m_progress;
    bool m_cancelled = false;
    std::optional<Report> m_finalReport; ///< It is put on show when the run ends.
    std::optional<Report> m_report;
    bool m_hasNewFailure = false;
    std::optional<Puzzle> m_lastFailure;
    std::optional<Submissions> m_submissions;
    QMap<int, Report> m_grades;
    QString m_openedPath;
    Job<Update> m_job{[this](const Update& update) { apply(update); }, [this] { finish(); }};
};

} // namespace lineup::app
