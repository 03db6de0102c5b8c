#include "gui/modes/test/class_page.h"

#include "gui/modes/test/class_band.h"
#include "gui/modes/test/class_bar.h"
#include "gui/modes/test/mark_panel.h"
#include "gui/panes/marks_table.h"
#include "gui/widgets/command.h"
#include "gui/widgets/question.h"
#include "gui/widgets/wrapping_row.h"
#include "judge/doubts.h"
#include "presentation/class_words.h"
#include "presentation/feedback.h"
#include "presentation/marks.h"
#include "presentation/report_words.h"

#include <QDir>

namespace lineup::app {
namespace {

constexpr int firstProblemColumn = 1;

std::optional<Kind> problemInColumn(int column) {
    const int index = column - firstProblemColumn;
    return index >= 0 && index < std::ssize(allKinds) ? std::optional(allKinds.at(index)) : std::nullopt;
}

int columnOfProblem(Kind problem) {
    return firstProblemColumn + static_cast<int>(std::ranges::find(allKinds, problem) - allKinds.begin());
}

class ClassPage : public Page {
public:
    ClassPage(Workspace& workspace, Exporter& exporter)
        : Page(workspace), m_classes(workspace.classes()), m_grading(workspace.grading()),
          m_exporter(exporter), m_bar(new ClassBar(workspace)),
          m_band(new ClassBand(workspace, [this] { m_bar->findMovedFolder(); })),
          m_panel(new MarkPanel(workspace)) {
        arrange(new QWidget, {});
        m_gradebook =
            widgetWith(column({makeHeading(), m_band, {row({{m_table, 1}, m_panel}), 1}, m_leftOut}));
        m_gradebook->setFocusProxy(m_table);
        m_leftOut->setForegroundRole(QPalette::PlaceholderText);
        m_introduction->setAlignment(Qt::AlignCenter);
        showInstead(widgetWith(column({{m_introduction, 1}, {m_gradebook, 1}})));
        outerLayout()->insertWidget(0, m_bar);

        connect(m_table, &MarksTable::cellChosen, this, [this](const QUuid& pupil, int column) {
            m_classes.select({.pupil = pupil, .problem = problemInColumn(column)});
        });
        const auto openProgram = [this](const QUuid&, int column) {
            if (problemInColumn(column))
                this->workspace().openSelectedProgram();
        };
        connect(m_table, &MarksTable::cellDoubleClicked, this, openProgram);
        connect(m_table, &MarksTable::digitTyped, m_panel->editor(), &MarkEditor::startTyping);
        connect(m_table, &MarksTable::enterPressed, this, openProgram);
    }

    Editor* editor() const override { return nullptr; }

    void refresh() override {
        const Marksheet& sheet = m_classes.sheet();
        m_bar->refresh();
        m_introduction->setVisible(!m_classes.hasOpenClass());
        m_gradebook->setVisible(m_classes.hasOpenClass());
        m_heading->setText(describeClass(sheet));
        m_status->setText(status());
        m_table->showTable(markTableOf(sheet));
        refreshCursor();
        m_panel->refresh();
        m_leftOut->setText(describeLeftOut(sheet));
        m_leftOut->setVisible(!sheet.leftOut.isEmpty());
        m_band->refresh();
        refreshCommands(this);
    }

    void takeFocus() override {
        if (m_classes.hasOpenClass())
            m_table->setFocus();
        else
            m_bar->setFocus();
    }

private:
    QWidget* makeHeading() {
        const auto canSave = [this] { return !m_grading.isGrading() && !m_classes.sheet().rows.isEmpty(); };
        Command* marks = addCommand(this, "saveMarks", Text::tr("Save marks…"),
                                    [this] { saveIfFinal([this] { saveMarks(); }); });
        Command* feedback = addCommand(this, "saveFeedback", Text::tr("Save feedback…"),
                                       [this] { saveIfFinal([this] { saveFeedback(); }); });
        return new WrappingRow(row({{m_heading, 1}, m_status}),
                               row({spacer, marks->enabledIf(canSave), feedback->enabledIf(canSave)}));
    }

    void saveMarks() {
        m_exporter.saveMarks(marksCsv(m_classes.sheet()), QDir(m_classes.book().folder).dirName());
    }

    void saveFeedback() {
        // The time in the folder's name tells the latest feedback from an earlier one.
        const QString name = "feedback " + QDateTime::currentDateTime().toString("yyyy-MM-dd HH-mm");
        m_exporter.saveNewFolder(Text::tr("Where to save the feedback"), name,
                                 feedbackFiles(m_classes.sheet()));
    }

    /// Asks first if any mark may still change, as after a file that has only just arrived.
    void saveIfFinal(const std::function<void()>& save) {
        m_grading.lookForChangesNow();
        const Marksheet& sheet = m_classes.sheet();
        const QList<PupilRow> rows = sheet.countedRows();
        if (sheet.questionCount() > 0)
            askBefore(Text::tr("Save anyway"),
                      Text::tr("Marks may change once you answer the question above the table."), window(),
                      save);
        else if (!std::ranges::all_of(rows, &PupilRow::isTotalFinal))
            askBefore(Text::tr("Save anyway"),
                      Text::tr("Some totals may still change: they have a question mark."), window(), save);
        else if (std::ranges::any_of(rows, [&](const PupilRow& row) { return isUnnamed(row, sheet); }))
            askBefore(
                Text::tr("Save anyway"),
                Text::tr(
                    "Some rows are only a file’s name. Rename them or merge them, so that their marks reach a pupil."),
                window(), save);
        else
            save();
    }

    void refreshCursor() {
        const ClassSelection& selection = m_classes.selection();
        std::optional<int> column;
        if (selection.problem)
            column = columnOfProblem(*selection.problem);
        else if (problemInColumn(m_table->currentIndex().column()))
            column = 0;
        m_table->setCurrentCell(selection.pupil, column);
    }

    QString status() const {
        const Marksheet& sheet = m_classes.sheet();
        int total = 0;
        int waiting = 0;
        QDateTime latest;
        for (const ClassFile& file : sheet.files) {
            if (!sheet.counts(file))
                continue;
            ++total;
            if (file.grade)
                latest = std::max(latest, file.grade->time);
            else
                ++waiting;
        }
        if (m_grading.isGrading())
            return describe(
                TestProgress{.phase = TestProgress::Phase::Grading, .done = total - waiting, .total = total});
        if (waiting > 0)
            return Text::tr("Not graded yet: %1").arg(waiting);
        return latest.isValid() ? Text::tr("Graded on %1").arg(longDateOf(latest.toLocalTime().date()))
                                : QString();
    }

    Classes& m_classes;
    Grading& m_grading;
    Exporter& m_exporter;
    ClassBar* m_bar;
    ClassBand* m_band;
    MarkPanel* m_panel;
    QLabel* m_introduction = quietLabel(
        "classIntroduction",
        Text::tr(
            "Put all that the class handed in into one folder, and choose it or drop it here.\n"
            "Each pupil may have a subfolder, or files with their name. A download from Moodle or ejudge works too.\n\n"
            "The programs run on this computer, with your permissions and not in a sandbox."));
    QWidget* m_gradebook = nullptr;
    QLabel* m_heading = headingLabel("classHeading");
    QLabel* m_status = shortLabel("classStatus");
    MarksTable* m_table = new MarksTable(MarksTable::Marks::WithNotes);
    QLabel* m_leftOut = narrowLabel("classLeftOut");
};

} // namespace

Page* makeClassPage(Workspace& workspace, Exporter& exporter) {
    return new ClassPage(workspace, exporter);
}

} // namespace lineup::app
