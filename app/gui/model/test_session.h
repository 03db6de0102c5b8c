#pragma once

#include "gui/model/document.h"
#include "gui/model/job.h"
#include "judge/report.h"

namespace lineup::app {

/// The testing of one program on one kind of puzzle: what the last run has found, and the input on show.
class TestSession : public QObject {
    Q_OBJECT

public:
    explicit TestSession(Kind kind);

    /// The input on show: a test that was opened, or what the user has made of it.
    Document& document() { return m_document; }
    const Document& document() const { return m_document; }

    /// Tests the program. Does nothing while a run is going.
    void stressTest(const StressOptions& options);
    /// The same for another program than before, in place of any run that is going. It opens on a test.
    void review(const StressOptions& options);
    /// The same for a new version of the program. An input that the user has made stays on show, and is run
    /// too.
    void testAgain(const StressOptions& options);
    /// Runs the program on the document's puzzle, beside any tests that are going. That is no verdict on the
    /// program, so the report stays.
    void runOnInput(StressOptions options);

    void cancel();
    /// Cancels, and waits until the program under test is gone. Emits no signal.
    void shutDown();
    bool isRunning() const { return m_testsJob.isRunning() || isRunningOnInput(); }
    bool isRunningOnInput() const { return m_inputJob.isRunning(); }

    /// The last run's report, as far as it has got.
    const std::optional<Report>& report() const { return m_report; }
    /// Null unless the report has tests.
    const TestResults* results() const { return m_report ? m_report->results() : nullptr; }
    /// Whether the program or its limits have changed since the report.
    bool isOutdated() const { return m_state == State::Outdated; }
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

    bool showsStatement() const { return m_view == View::Statement; }
    void setShowsStatement(bool shows);
    /// False while the statement or a build error takes the board's place.
    bool showsPuzzle() const;

signals:
    void changed();
    /// A test was opened, or the input on show was run. The program is wrong about the candidate, if any.
    void runShown(std::optional<int> candidate);

private:
    /// What the report means for the page.
    enum class State : quint8 {
        Following, ///< Each new report puts its first failure on show.
        Browsing,  ///< The user has taken over, or there is no report yet.
        Outdated
    };
    enum class View : quint8 {
        Statement,
        Example, ///< The input is the one that the page starts with.
        Test,    ///< The input is one of the tests, so a later run may replace it.
        OwnInput ///< The user has made or opened the input.
    };

    void leaveStatement();
    /// The user has chosen what is on show.
    void browseTo(View view);
    /// Starts a run. `onReport` gets its reports, of which the last has no progress.
    void start(Job& job, StressOptions options, const std::function<void(const Report&)>& onReport);
    void precompileInBackground(const StressOptions& options);
    void setReport(const Report& report);
    /// Opens the report's first failure or, once the program passes, the test that was on show before.
    void followReport();
    /// Null if the report has no result for that test.
    const TestResult* resultOf(int index) const;
    void show(int index, const TestRun& run);

    Document m_document;
    std::optional<Report> m_report;
    std::optional<TestRun> m_inputRun;
    State m_state = State::Browsing;
    View m_view = View::Statement;
    int m_openedTest = 0;                        ///< The index of the test that was opened last.
    std::optional<QTemporaryDir> m_headerFolder; ///< For bits/stdc++.h, precompiled in the background.
    Job m_precompiler;
    Job m_testsJob{[this] { emit changed(); }};
    Job m_inputJob{[this] { emit changed(); }};
};

} // namespace lineup::app
