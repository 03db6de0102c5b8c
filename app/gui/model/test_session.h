#pragma once

#include "gui/model/document.h"
#include "gui/model/grading.h"

namespace lineup::app {

/// The state of Test my program for one kind of puzzle: its own puzzle, and what the last run has found.
class TestSession : public QObject {
    Q_OBJECT

public:
    explicit TestSession(Kind kind);

    /// The input on show: a test that was opened, or what the user has made of it.
    Document& document() { return m_document; }
    const Document& document() const { return m_document; }

    /// Tests the program. Does nothing while a run is going.
    void stressTest(const QStringList& command, Limits limits, const std::vector<Puzzle>& own);
    /// Runs the program on the document's puzzle. That is no verdict on the program, so the report stays.
    /// Does nothing while a run is going.
    void runOnInput(const QStringList& command, Limits limits);
    /// Grades a class's folder, in place of any run that is going.
    void grade(const QString& folder, const PerKind<StressOptions>& tests);

    void cancel();
    /// Cancels, and waits until the programs under test are gone. Emits no signal.
    void shutDown();
    /// A class may go on being graded behind an open grade, and that does not count.
    bool isRunning() const { return m_job.isRunning() || (m_grading.isRunning() && !hasOpenGrade()); }

    /// The last run's report as far as it has got, or that of the graded program that the user opened.
    const std::optional<Report>& report() const { return m_report; }
    /// Null unless the report has tests.
    const TestResults* results() const { return m_report ? m_report->results() : nullptr; }
    /// Whether the program or its limits have changed since the report.
    bool isOutdated() const { return m_outdated; }
    void markOutdated();

    /// The test whose puzzle, shrunk or not, is the input on show.
    const TestResult* testOnShow() const;
    /// The program's run on the input on show.
    const TestRun* runOnShow() const;
    /// Puts a test on show: shrunk if it failed, or else as it is.
    void openTest(int index);
    /// Puts the test that was opened last on show as it was before shrinking.
    void openOriginal();
    /// Opens the smallest test in which the program is wrong about the candidate. False if there is none.
    bool openSmallest(int candidate);

    Grading& grading() { return m_grading; }
    /// Shows a pupil's report. `classTab` is the tab that has the class's marks.
    void openGrade(const Report& report, Kind classTab);
    /// Closes the pupil's report, if one is open. Returns the tab to go back to.
    Kind closeGrade();
    bool hasOpenGrade() const { return m_classTab.has_value(); }

    bool showsStatement() const { return m_showsStatement; }
    void setShowsStatement(bool shows);
    bool showsGrades() const { return !m_showsStatement && m_hasClass && !m_report; }
    /// False while the statement, the table of grades or a build error takes the board's place.
    bool showsPuzzle() const;

signals:
    void changed();
    /// The candidate, if any, is one that the program is wrong about in that test.
    void testOpened(std::optional<int> candidate);

private:
    /// Starts a run. `onReport` gets its reports, of which the last has no progress.
    void start(StressOptions options, const std::function<void(const Report&)>& onReport);
    void precompileInBackground(const StressOptions& options);
    void setReport(const std::optional<Report>& report);
    /// Opens the report's first failure or, once the program passes, the test that was on show before.
    void followReport();
    /// Null if the report has no result for that test.
    const TestResult* resultOf(int index) const;
    void show(int index, const TestRun& run);

    Document m_document;
    std::optional<Report> m_report;
    std::optional<TestRun> m_inputRun;
    bool m_outdated = false;
    bool m_showsStatement = true;
    bool m_followsFailure = false; ///< Until the user takes over, the first failure is put on show.
    bool m_isOpenedTest = false;   ///< The input is not the user's own, so a pass may replace it.
    int m_openedTest = 0;          ///< The index of the test that was opened last.
    Grading m_grading;
    bool m_hasClass = false; ///< The last run was on a folder.
    std::optional<Kind> m_classTab;
    std::optional<QTemporaryDir> m_headerFolder; ///< For bits/stdc++.h, precompiled in the background.
    Job m_precompiler;
    Job m_job{[this] { emit changed(); }};
};

} // namespace lineup::app
