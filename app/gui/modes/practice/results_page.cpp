#include "gui/modes/practice/task_page.h"
#include "gui/panes/marks_table.h"
#include "gui/widgets/command.h"
#include "presentation/grade_table.h"
#include "presentation/verdicts.h"

#include <set>

namespace lineup::app {
namespace {

/// The most frequent first: "knight ×3".
QStringList tally(const QList<Candidate>& all) {
    std::set<std::pair<qsizetype, QString>> ranking;
    for (const Candidate& who : all)
        ranking.emplace(-all.count(who), titleInSentence(who) + " ×" + QString::number(all.count(who)));
    QStringList names;
    for (const auto& entry : ranking)
        names << entry.second;
    return names;
}

QString notesOn(const Results& pupil) {
    QList<Candidate> mistakes;
    for (const Mark& mark : pupil.marks)
        mistakes << mark.missed << mark.extra;
    QStringList notes;
    if (const auto left = std::ranges::count(pupil.marks, Task::State::Open, &Mark::state); left > 0)
        notes << Text::tr("not answered: %1").arg(left);
    if (!mistakes.isEmpty())
        notes << Text::tr("mistakes: %1").arg(tally(mistakes).join(", "));
    if (pupil.homework.tasks.isEmpty())
        notes << Text::tr("an older file, with no puzzles");
    return notes.join("; ");
}

MarkCell cellFor(const Mark& mark) {
    if (mark.state != Task::State::Checked)
        return mark.state == Task::State::Open ? MarkCell{"–"} : MarkCell{"?", {}, Tone::Bad};
    if (!mark.isRight())
        return {"✕", {}, Tone::Bad};
    return mark.hinted ? MarkCell{"(✓)", {}, Tone::Warning} : MarkCell{"✓", {}, Tone::Good};
}

MarkRow rowFor(const Results& pupil) {
    MarkRow row{{pupil.pupil}};
    std::ranges::transform(pupil.marks, std::back_inserter(row), cellFor);
    return row << MarkCell{QString::number(std::ranges::count_if(pupil.marks, &Mark::isRight))}
               << MarkCell{{}, notesOn(pupil)};
}

QStringList headingsFor(const QList<Results>& pupils) {
    QStringList headings{Text::tr("Pupil")};
    while (headings.size() <= pupils.front().marks.size())
        headings << QString::number(headings.size());
    return headings << Text::tr("Right") << Text::tr("Notes");
}

/// A puzzle is 1 if it is right and 0 if not, so that the cells can be summed.
QByteArray csvOf(const QList<Results>& pupils) {
    QList<QStringList> table{headingsFor(pupils)};
    for (const Results& pupil : pupils) {
        QStringList cells{asSpreadsheetText(pupil.pupil)};
        for (const Mark& mark : pupil.marks)
            cells << (mark.state == Task::State::Open ? QString() : QString::number(mark.isRight() ? 1 : 0));
        table << (cells << QString::number(cells.count("1")) << notesOn(pupil));
    }
    return toCsv(table);
}

/// The hardest puzzle is the one that most pupils got wrong or skipped.
QStringList findingsIn(const QList<Results>& pupils) {
    QList<Candidate> missed;
    QList<int> wrong(pupils.front().marks.size());
    for (const Results& pupil : pupils) {
        for (int place = 0; const Mark& mark : pupil.marks) {
            wrong[place++] += cellFor(mark).tone == Tone::Bad ? 1 : 0;
            missed << mark.missed;
        }
    }
    const int most = std::ranges::max(wrong);
    if (most == 0)
        return {Text::tr("No mistakes")};
    return {
        Text::tr("Hardest: puzzle %1, failed by %2 of %3")
            .arg(wrong.indexOf(most) + 1)
            .arg(most)
            .arg(pupils.size()),
        missed.isEmpty()
            ? QString()
            : Text::tr("Most often missed, in all the puzzles: %1").arg(tally(missed).mid(0, 3).join(", "))};
}

/// The table of a class's homework, or one pupil's answer from it.
class ResultsPage : public TaskPage {
public:
    ResultsPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter)
        : TaskPage(workspace, commands) {
        QAction* add = addCommand(this, "addResults", Text::tr("Add results…"),
                                  [commands] { commands.importFiles->trigger(); });
        QAction* save = addCommand(this, "saveMarks", Text::tr("Save marks…"),
                                   [&] { exporter.saveMarks(csvOf(workspace.classResults().pupils)); });
        QAction* close =
            addCommand(this, "closeResults", Text::tr("Close"), [&] { workspace.closeResults(); });
        QAction* back = addCommand(this, "backToClass", Text::tr("← Back to the class"), [&] {
                            workspace.openResult(-1, -1);
                        })->withKeys("Alt+Left");
        QLabel* legend = quietLabel(
            "legend",
            Text::tr(
                "(✓) right with a hint,  ? skipped,  – not answered. Click a mark to see the pupil’s ticks."));
        underLineup()->addLayout(row({back, {}}));
        m_overview->setLayout(
            column({row({{m_heading, 1}, add, save, close}), m_findings, {m_table, 1}, legend}));
        m_overview->setFocusProxy(m_table);
        m_overview->hide();
    }

    void refresh() override {
        const ClassResults& results = workspace().classResults();
        if (const Task* task = workspace().task()) {
            showTask(results.homework.level);
            band()->setOutcome(task->isRight() ? Tone::Good : Tone::Bad, {results.openedTitle});
        } else {
            QList<MarkRow> rows;
            std::ranges::transform(results.pupils, std::back_inserter(rows), rowFor);
            m_table->showRows(headingsFor(results.pupils), rows);
            m_heading->setText(titleOf(results.homework) + ": " +
                               Text::tr("%n pupil(s)", nullptr, static_cast<int>(rows.size())));
            m_findings->setOutcome(Tone::Plain, findingsIn(results.pupils));
        }
        showInstead(workspace().task() ? nullptr : m_overview);
    }

private:
    QWidget* m_overview = new QWidget(this);
    QLabel* m_heading = headingLabel("classHeading");
    Band* m_findings = new Band;
    MarksTable* m_table = new MarksTable(QHeaderView::ResizeToContents, [this](int row, int column, QPoint) {
        workspace().openResult(row, column - 1);
    });
};

} // namespace

Page* makeResultsPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    return new ResultsPage(workspace, commands, exporter);
}

} // namespace lineup::app
