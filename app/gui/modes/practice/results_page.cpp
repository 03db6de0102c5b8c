#include "gui/modes/practice/results_page.h"

#include "gui/model/lesson_dealing.h"
#include "gui/modes/practice/attempt_dialog.h"
#include "gui/modes/practice/results_table.h"
#include "gui/modes/practice/task_page.h"
#include "gui/panes/marks_table.h"
#include "gui/panes/row_questions.h"
#include "gui/widgets/command.h"
#include "gui/widgets/question.h"
#include "gui/widgets/wrapping_row.h"

namespace lineup::app {
namespace {

/// The table of the open lesson's results, or one pupil's answer from it.
class ResultsPage : public TaskPage {
public:
    ResultsPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter)
        : TaskPage(workspace, commands), m_results(workspace.classResults()), m_lessons(workspace.lessons()) {
        Command* back = addCommand(this, "backToClass", Text::tr("← Back to the class"),
                                   [this] { m_results.showTable(); });
        back->withKeys("Alt+Left");
        underLineup()->addLayout(row({back, spacer}));
        Command* deal = addCommand(this, "dealFromMistakes", Text::tr("New lesson from these mistakes"),
                                   [this] { dealFromMistakes(); });
        Command* collect = addCommand(this, "addLocalResults", Text::tr("Add the work on this computer"),
                                      [this] { m_results.addLocalWork(); });
        collect->oncePerPress()->visibleIf([this] { return m_lacksLocalWork; });
        m_findings->addButtons({collect, deal->oncePerPress()->visibleIf([this] { return m_hasMistakes; })});
        m_overview->setLayout(
            column({makeHeading(commands, exporter), m_findings, {m_table, 1}, m_legend, makeRowButtons()}));
        m_overview->setFocusProxy(m_table);
        m_overview->hide();

        const auto openMark = [this](const QUuid& pupil, int column) {
            constexpr int firstPuzzleColumn = 1;
            m_results.open(pupil, column - firstPuzzleColumn);
        };
        connect(m_table, &MarksTable::cellChosen, &m_results, &ClassResults::select);
        connect(m_table, &MarksTable::cellClicked, this, openMark);
        connect(m_table, &MarksTable::enterPressed, this, openMark);
    }

    void refresh() override {
        if (const std::optional<PupilAnswer>& answer = m_results.opened()) {
            showTask(m_lessons.current().level);
            band()->setOutcome(answer->task.isRight() ? Tone::Good : Tone::Bad, {answer->title});
            showColumns();
        } else {
            fillOverview();
            showInstead(m_overview);
        }
        refreshCommands(this);
    }

private:
    QWidget* makeHeading(const PageCommands& commands, Exporter& exporter) {
        QAction* add = addCommand(this, "addResults", Text::tr("Add results…"),
                                  [commands] { commands.importFiles->trigger(); });
        Command* save = addCommand(this, "saveMarks", Text::tr("Save marks…"), [this, &exporter] {
            const QString name = m_lessons.current().shownName();
            exporter.saveMarks(resultsCsv(m_results.sheet(), name), name);
        });
        save->visibleIf([this] { return !m_results.sheet().rows.isEmpty(); });
        QAction* close = addCommand(this, "closeResults", Text::tr("Close"),
                                    [this] { workspace().setMode(Mode::Explore); });
        return new WrappingRow(row({{m_heading, 1}}), row({spacer, add, save, close}));
    }

    QWidget* makeRowButtons() {
        const auto hasRow = [this] { return m_results.selectedRow() != nullptr; };
        const auto selected = [this] { return m_results.selectedRow()->pupil; };
        Command* rename = addCommand(this, "renameRow", Text::tr("Rename…"), [=, this] {
            askForRowName(selected(), pupils(), pupils(), window(),
                          std::bind_front(&ClassResults::rename, &m_results, selected().id),
                          mergerOf(selected()));
        });
        Command* merge = addCommand(this, "mergeRow", Text::tr("Merge…"), [=, this] {
            askForRowToMerge(selected(), pupils(), pupils(), window(), mergerOf(selected()));
        });
        merge->visibleIf([=, this] { return hasRow() && m_results.sheet().rows.size() > 1; });
        Command* remove =
            addCommand(this, "removeRow", Text::tr("Remove…"), [=, this] { askToRemove(selected()); });
        Command* split =
            addCommand(this, "splitRow", Text::tr("Split"), [=, this] { m_results.split(selected().id); });
        split->visibleIf([=, this] {
            return hasRow() && !m_lessons.current().results.merges.keys(selected().id).isEmpty();
        });
        return new WrappingRow(row({rename->visibleIf(hasRow), merge, makeFirstAttemptCommand(),
                                    makeLaterAttemptCommand(), spacer}),
                               row({spacer, makeSeparateCommand(), split, remove->visibleIf(hasRow)}));
    }

    MergeInto mergerOf(const Pupil& pupil) {
        return [this, id = pupil.id](const Pupil& kept, const QString& name) {
            m_results.merge(kept.id, id, name);
        };
    }

    Command* makeSeparateCommand() {
        Command* command = addCommand(this, "separateAttempt", Text::tr("Another pupil’s attempt…"), [this] {
            QList<HandIn> laterAttempts;
            for (const QUuid& id : m_results.selectedRow()->laterAttempts)
                laterAttempts << m_lessons.current().results.handIns.value(id);
            askWhoseAttempt(laterAttempts, pupils(), window(),
                            std::bind_front(&ClassResults::separate, &m_results));
        });
        return command->visibleIf([this] {
            const ResultsRow* row = m_results.selectedRow();
            return row && !row->laterAttempts.isEmpty();
        });
    }

    Command* makeFirstAttemptCommand() {
        Command* command = addCommand(this, "countFirstAttempt", Text::tr("Count the first attempt"), [this] {
            m_results.setLaterAttemptCounted(m_results.selectedRow()->pupil.id, false);
        });
        return command->oncePerPress()->visibleIf([this] {
            const ResultsRow* row = m_results.selectedRow();
            return row && (row->isAttemptChosen || row->isDisputed);
        });
    }

    Command* makeLaterAttemptCommand() {
        Command* command = addCommand(this, "countLaterAttempt", Text::tr("Count the later attempt"), [this] {
            m_results.setLaterAttemptCounted(m_results.selectedRow()->pupil.id, true);
        });
        return command->oncePerPress()->visibleIf([this] {
            const ResultsRow* row = m_results.selectedRow();
            return row && !row->laterHandIn.isNull() && (!row->isAttemptChosen || row->isDisputed);
        });
    }

    void fillOverview() {
        const ResultsSheet& sheet = m_results.sheet();
        const QString name = inQuotes(m_lessons.current().shownName().toStdString());
        m_heading->setText(
            Text::tr("Results of %1: %n pupil(s)", nullptr, static_cast<int>(sheet.rows.size())).arg(name));
        m_table->showTable(resultsTable(sheet));
        const ResultsRow* selected = m_results.selectedRow();
        m_table->setCurrentCell(selected ? selected->pupil.id : QUuid(), std::nullopt);
        m_hasMistakes = !weakSpotsIn(sheet).isEmpty();
        m_lacksLocalWork = m_results.lacksLocalWork();
        QStringList findings = findingsIn(sheet);
        if (m_lacksLocalWork)
            findings.insert(1, Text::tr("Pupils have done work on this computer that is not in the table."));
        m_findings->setOutcome(Tone::Plain, findings);
        m_legend->setVisible(!sheet.rows.isEmpty());
    }

    QList<Pupil> pupils() const {
        QList<Pupil> all;
        for (const ResultsRow& row : m_results.sheet().rows)
            all << row.pupil;
        return all;
    }

    void askToRemove(const Pupil& pupil) {
        const QString question =
            Text::tr("Remove the results of %1 from this lesson?").arg(inQuotes(pupil.name.toStdString()));
        askBefore(Text::tr("Remove"), question, window(), [this, id = pupil.id] { m_results.remove(id); });
    }

    void dealFromMistakes() {
        const Lesson& done = m_lessons.current();
        const Lesson empty =
            m_lessons.newLesson(Text::tr("Mistakes in %1").arg(done.shownName()), done.level);
        workspace().addLesson(
            withPuzzlesAbout(weakSpotsIn(m_results.sheet()), empty, done.entries, workspace().random()));
    }

    ClassResults& m_results;
    Lessons& m_lessons;
    QWidget* m_overview = new QWidget(this);
    QLabel* m_heading = headingLabel("classHeading");
    Band* m_findings = new Band;
    MarksTable* m_table = new MarksTable(MarksTable::Marks::Bare);
    QLabel* m_legend = quietLabel(
        "legend", Text::tr("(✓) right with a hint,  (✕) gave up,  – not answered. Click a mark to see "
                           "the pupil’s ticks, or a name to correct the row."));
    // These two are as of the last refresh.
    bool m_hasMistakes = false;
    bool m_lacksLocalWork = false;
};

} // namespace

Page* makeResultsPage(Workspace& workspace, const PageCommands& commands, Exporter& exporter) {
    return new ResultsPage(workspace, commands, exporter);
}

} // namespace lineup::app
