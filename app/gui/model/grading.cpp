#include "gui/model/grading.h"

#include "judge/fingerprint.h"
#include "judge/grade.h"

namespace lineup::app {
namespace {

/// Whether the program's report would come out the same with these tests.
bool hasCurrentReport(const Submission& program, const PerKind<StressOptions>& tests) {
    if (!program.report || program.report->startError())
        return false;
    const StressOptions& before = program.report->options;
    const StressOptions& now = tests[before.kind];
    return before.limits == now.limits && before.own == now.own;
}

/// Takes over the coach's choice of a problem, and the report if nothing that it depends on has changed.
void reuseReport(Submission& program, const Submission& old, const PerKind<StressOptions>& tests) {
    program.fingerprint = fingerprintOf(program.path);
    program.isPlacedByCoach = old.isPlacedByCoach;
    if (old.fingerprint == program.fingerprint && hasCurrentReport(old, tests))
        program.report = old.report;
    if (program.report || program.isPlacedByCoach)
        program.kind = old.kind;
}

} // namespace

void Grading::start(const QString& folder, const PerKind<StressOptions>& tests) {
    if (m_folder != folder)
        m_submissions = {};
    m_folder = folder;
    m_tests = tests;
    QHash<QString, Submission> before;
    for (const Submission& program : std::as_const(m_submissions.programs))
        before.insert(program.path, program);
    m_job.start([this, folder, tests, before] {
        Submissions found = findSubmissions({folder});
        for (Submission& program : found.programs)
            reuseReport(program, before.value(program.path), tests);
        m_job.post([this, found] {
            m_submissions = found;
            emit changed();
        });
        grade(found.programs, tests, m_job.cancelCheck(), [this](int index, const Submission& program) {
            m_job.post([this, index, program] {
                m_submissions.programs[index] = program;
                emit changed();
            });
        });
    });
    emit changed();
}

void Grading::place(int index, Kind kind) {
    if (index < 0 || index >= m_submissions.programs.size())
        return;
    Submission& program = m_submissions.programs[index];
    program.kind = kind;
    program.isPlacedByCoach = true;
    program.report.reset();
    start(m_folder, m_tests.value());
}

} // namespace lineup::app
