#include "gui/panes/grade_view.h"

#include "gui/drawing/colours.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/grade_table.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

#include <QHeaderView>

namespace lineup::app {

GradeView::GradeView(TestSession& session, const std::function<void(const QByteArray&)>& saveCsv,
                     QWidget* parent)
    : QWidget(parent), m_session(session), m_summary(plainLabel("gradeSummary")) {
    QAction* save = addCommand(this, "saveGrades", Text::tr("Save as CSV…"), [this, saveCsv] {
                        saveCsv(toCsv(m_session.grades().values()));
                    })->enabledIf([this] { return !m_session.isRunning() && !m_session.grades().isEmpty(); });
    m_table->setObjectName("grades");
    m_table->setAccessibleName(Text::tr("Verdicts"));
    m_table->setHeaderLabels(gradeHeadings(Generator::designedCount));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(m_table->columnCount() - 1, QHeaderView::Stretch);
    m_table->header()->setMaximumSectionSize(40 * em(this));
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    setLayout(column({{m_table, 1}, row({{m_summary, 1}, save})}));
    setFocusProxy(m_table);
    hide();

    const auto open = [this](QTreeWidgetItem* item) {
        m_session.openGrade(m_table->indexOfTopLevelItem(item));
    };
    connect(m_table, &QTreeWidget::itemClicked, this, open);
    connect(m_table, &QTreeWidget::itemActivated, this, open);
}

void GradeView::refresh() {
    const Submissions& submissions = m_session.submissions().value();
    const int count = static_cast<int>(submissions.programs.size());
    if (m_table->topLevelItemCount() != count)
        m_table->clear();
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        const auto report = m_session.grades().find(row);
        const bool graded = report != m_session.grades().end();
        const QStringList cells =
            graded ? gradeRow(*report) : QStringList(escaped(submissions.programs[row].name, u""));
        for (int column = 0; column < m_table->columnCount(); ++column)
            item->setText(column, cells.value(column));
        const StatusColours colours = StatusColours::of(palette());
        item->setForeground(verdictColumn, graded && report->passedAll() ? colours.good : colours.bad);
    }
    QString summary =
        gradeSummary(m_session.grades().values()) + ". " + Text::tr("Click a row to see its failure.");
    if (m_session.isRunning())
        summary =
            describe({TestProgress::Phase::Grading, static_cast<int>(m_session.grades().size()), count});
    else if (count == 0)
        summary = Text::tr("This folder has no programs.");
    else if (m_session.grades().size() < count)
        summary = Text::tr("Testing was stopped.") + ' ' + summary;
    m_summary->setText((summary + ' ' + describeSkipped(submissions)).trimmed());
    refreshCommands(this);
}

} // namespace lineup::app
