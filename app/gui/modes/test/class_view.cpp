#include "gui/modes/test/class_view.h"

#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/grade_table.h"
#include "presentation/kinds.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {

ClassView::ClassView(Workspace& workspace, Grading& grading, Exporter& exporter, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_grading(grading), m_heading(headingLabel("classHeading")),
      m_summary(quietLabel("classSummary")) {
    const auto canSave = [this] { return !m_grading.isRunning() && m_table->model()->rowCount() > 0; };
    QAction* saveMarks = addCommand(this, "saveMarks", Text::tr("Save marks…"), [this, &exporter] {
                             exporter.saveMarks(marksCsv(m_grading.submissions()));
                         })->enabledIf(canSave);
    QAction* saveFeedback = addCommand(this, "saveFeedback", Text::tr("Save feedback…"), [this, &exporter] {
                                exporter.saveNewFolder(Text::tr("Where to save the feedback"), "feedback",
                                                       feedbackFiles(m_grading.submissions()));
                            })->enabledIf(canSave);
    m_ownTests->setObjectName("countOwnTests");
    setLayout(column(
        {row({{m_heading, 1}, saveMarks, saveFeedback}), {m_table, 1}, row({{m_summary, 1}, m_ownTests})}));
    setFocusProxy(m_table);
    hide();

    connect(m_ownTests, &QCheckBox::clicked, this, [this](bool counted) {
        m_workspace.settings().countsOwnTests.set(counted);
        m_workspace.grade(m_grading.folder());
    });
}

/// A lone program opens at once. Otherwise a menu lists them, and places those whose problem is not known.
void ClassView::choose(int row, int column, QPoint place) {
    const MarkCell cell = markRows(m_grading.submissions()).value(row).value(column);
    m_menu->clear();
    for (const int index : cell.programs) {
        const Submission& program = m_grading.submissions().programs.at(index);
        m_menu
            ->addAction(describe(program).replace('&', "&&"), [this, index] { m_workspace.openGrade(index); })
            ->setEnabled(program.report && (program.kind || !program.report->results()));
        const bool mayBeMisplaced = program.report && (!program.kind || program.isPlacedByCoach ||
                                                       program.report->passedCount() == 0);
        for (const Kind kind : allKinds) {
            if (mayBeMisplaced && program.kind != kind)
                m_menu->addAction(Text::tr("    Count it as %1").arg(wordsFor(kind).title),
                                  [this, index, kind] { m_grading.place(index, kind); });
        }
    }
    if (m_menu->actions().size() == 1)
        m_menu->actions().front()->trigger();
    else if (!m_menu->isEmpty())
        m_menu->popup(place);
}

QString ClassView::heading() const {
    const QList<Submission>& programs = m_grading.submissions().programs;
    const auto done = static_cast<int>(std::ranges::count_if(programs, &Submission::isGraded));
    if (m_grading.isRunning())
        return describe({TestProgress::Phase::Grading, done, static_cast<int>(programs.size())});
    return done < programs.size()
               ? Text::tr("Stopped after %1 of %2. Press Run to go on").arg(done).arg(programs.size())
               : describeClass(m_grading.submissions());
}

void ClassView::refresh() {
    const QList<MarkRow> rows = markRows(m_grading.submissions());
    QStringList headings = markHeadings();
    QStringList fullMarks;
    int own = 0;
    for (int column = 1; const Kind kind : allKinds) {
        const auto isFull = [column](const MarkRow& row) {
            return row[column].tone == Tone::Good || row[column].tone == Tone::Warning;
        };
        fullMarks << headings[column] + ' ' + QString::number(std::ranges::count_if(rows, isFull));
        headings[column] = Text::tr("%1, of %2").arg(headings[column]).arg(m_grading.testCount(kind));
        own += static_cast<int>(m_workspace.collection().tests(kind).size());
        ++column;
    }
    m_table->showRows(headings, rows);
    m_heading->setText(heading());
    m_summary->setText(
        Text::tr("Click a mark to see why. Pupils with full marks: %1.").arg(fullMarks.join(", ")) + ' ' +
        describeLeftOut(m_grading.submissions()));
    m_ownTests->setText(Text::tr("Add my %n test(s) from the collection", nullptr, own));
    m_ownTests->setChecked(m_workspace.settings().countsOwnTests.get());
    m_ownTests->setVisible(own > 0 || m_ownTests->isChecked());
    refreshCommands(this);
}

} // namespace lineup::app
