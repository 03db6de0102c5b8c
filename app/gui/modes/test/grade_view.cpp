#include "gui/modes/test/grade_view.h"

#include "gui/drawing/colours.h"
#include "presentation/grade_table.h"
#include "presentation/hunt_words.h"
#include "presentation/text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace lineup::app {
namespace {

constexpr int passedRole = Qt::UserRole;

class GradeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSizeF pill = pillSize(option.font, index.data().toString());
        return (pill + QSizeF(1, 1) * (pill.height() / 3)).toSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, Tones::of(option.palette).selection);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.palette.alternateBase());
        const QString text = index.data().toString();
        const QRect rect = option.rect.adjusted(option.fontMetrics.height() / 4, 0, 0, 0);
        if (index.data(passedRole).isValid()) {
            const QSize size = pillSize(option.font, text).toSize();
            paintPill(*painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, size, rect), text,
                      option.font, index.data(passedRole).toBool(), option.palette);
        } else {
            painter->setPen(option.palette.color(QPalette::Text));
            painter->drawText(rect, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, rect.width()));
        }
    }
};

} // namespace

GradeView::GradeView(HuntTask& task, Exporter& exporter, QWidget* parent)
    : QWidget(parent), m_task(task), m_summary(plainLabel("gradeSummary")),
      m_save(makeAction(this, "saveGrades", Text::tr("Save as CSV…"))) {
    m_table->setObjectName("grades");
    m_table->setAccessibleName(Text::tr("Verdicts"));
    m_table->setHeaderLabels(gradeHeadings(Generator::designedCount));
    m_table->setItemDelegate(new GradeDelegate(this));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(m_table->columnCount() - 1, QHeaderView::Stretch);
    m_table->header()->setMaximumSectionSize(40 * em(this));
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_table->viewport()->setAttribute(Qt::WA_Hover);
    setLayout(column({{m_table, 1}, row({{m_summary, 1}, m_save})}));
    setFocusProxy(m_table);
    hide();

    connect(m_table, &QTreeWidget::itemClicked, this, &GradeView::open);
    connect(m_table, &QTreeWidget::itemActivated, this, &GradeView::open);
    connect(m_save, &QAction::triggered, this,
            [this, &exporter] { exporter.saveCsv(toCsv(m_task.grades().values())); });
}

void GradeView::refresh() {
    const Roster& roster = m_task.roster().value();
    const int count = static_cast<int>(roster.programs.size());
    if (m_table->topLevelItemCount() != count)
        m_table->clear();
    for (int place = 0; place < count; ++place) {
        QTreeWidgetItem* item = place < m_table->topLevelItemCount() ? m_table->topLevelItem(place)
                                                                     : new QTreeWidgetItem(m_table);
        const auto report = m_task.grades().find(place);
        const bool graded = report != m_task.grades().end();
        const QStringList cells =
            graded ? gradeRow(*report) : QStringList(escaped(roster.programs[place].name, u""));
        for (int column = 0; column < m_table->columnCount(); ++column)
            item->setText(column, cells.value(column));
        item->setData(verdictColumn, passedRole,
                      graded ? QVariant(report->verdict() == Verdict::Passed) : QVariant());
    }
    QString summary =
        gradeSummary(m_task.grades().values()) + ". " + Text::tr("Click a row to see its failure.");
    if (m_task.isRunning())
        summary = describe(m_task.progress());
    else if (count == 0)
        summary = Text::tr("This folder has no programs.");
    else if (m_task.grades().size() < count)
        summary = Text::tr("Testing was stopped.") + ' ' + summary;
    m_summary->setText((summary + ' ' + describeSkipped(roster)).trimmed());
    m_save->setEnabled(!m_task.isRunning() && !m_task.grades().isEmpty());
}

void GradeView::open(QTreeWidgetItem* item) {
    if (const int place = m_table->indexOfTopLevelItem(item); m_task.grades().contains(place))
        m_task.open(place);
}

} // namespace lineup::app
