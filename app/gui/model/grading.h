#pragma once

#include "gui/model/job.h"
#include "judge/submissions.h"

namespace lineup::app {

/// A class's programs, and their reports as far as they have come.
class Grading : public QObject {
    Q_OBJECT

public:
    /// Grades what is new or has changed in the folder, and keeps the other reports.
    void start(const QString& folder, const PerKind<StressOptions>& tests);
    /// Counts a program as a solution to that problem, and grades it.
    void place(int index, Kind kind);

    void cancel() { m_job.cancel(); }
    void shutDown() { m_job.abandon(); }
    bool isRunning() const { return m_job.isRunning(); }

    const QString& folder() const { return m_folder; }
    int testCount(Kind kind) const { return m_tests.value()[kind].givenCount(); }
    const Submissions& submissions() const { return m_submissions; }

signals:
    void changed();

private:
    QString m_folder;
    std::optional<PerKind<StressOptions>> m_tests;
    Submissions m_submissions;
    Job m_job{[this] { emit changed(); }};
};

} // namespace lineup::app
