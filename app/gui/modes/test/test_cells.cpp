#include "gui/modes/test/test_cells.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/widgets/metrics.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString titleOfGroup(TestName::Group group) {
    switch (group) {
    case TestName::Group::Sample: return Text::tr("Samples");
    case TestName::Group::Own: return Text::tr("Yours");
    case TestName::Group::Numbered: break;
    }
    return Text::tr("Designed");
}

} // namespace

TestCells::TestCells(TestSession& session) : m_session(session) {
    setObjectName("testCells");
    setAccessibleName(Text::tr("Tests", "a view"));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(em(this) * 3 / 2);
    connect(this, &CellView::activated, this,
            [this](int cell) { m_session.openTest(m_cells.value(cell).test); });
    connect(this, &CellView::hoveredCellChanged, this,
            [this] { setToolTip(hoveredCell() ? cellName(*hoveredCell()) : QString()); });
}

void TestCells::refresh() {
    const TestResults* results = m_session.results();
    if (!results)
        return;
    const StressOptions& options = m_session.report()->options;
    m_cells.clear();
    for (int test = 0; test < options.listedCount(); ++test) {
        const TestName name = options.nameOf(test);
        addCell(test, name.number == 1 ? titleOfGroup(name.group) : QString());
    }
    // Of the random tests, which follow the listed ones, the results have only the first failure.
    const auto randomFailure = results->tests.lowerBound(options.listedCount());
    if (randomFailure != results->tests.end())
        addCell(randomFailure.key(), Text::tr("Random"));
    placeCells();
    cellsChanged();
}

bool TestCells::isCellChecked(int cell) const {
    const TestResult* shown = m_session.showsPuzzle() ? m_session.testOnShow() : nullptr;
    return shown && m_session.report()->options.nameOf(m_cells.value(cell).test) == shown->name;
}

void TestCells::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < cellCount(); ++index)
        paintCell(painter, index);
    paintCursor(painter);
}

void TestCells::resizeEvent(QResizeEvent*) {
    refresh();
}

void TestCells::addCell(int test, const QString& groupName) {
    Cell cell{.test = test, .name = nameOf(m_session.report()->options.nameOf(test))};
    const QMap<int, TestResult>& results = m_session.results()->tests;
    if (const auto result = results.find(test); result != results.end()) {
        cell.state = result->failed() ? State::Failed : State::Passed;
        cell.name += ": " + nameOf(result->run.verdict);
    }
    if (!groupName.isEmpty()) {
        const QString gapBetweenGroups = m_cells.isEmpty() ? "" : "    ";
        cell.label = gapBetweenGroups + groupName + "  ";
    }
    m_cells << cell;
}

/// The cells share the width that the labels leave.
void TestCells::placeCells() {
    qreal room = width();
    for (const Cell& cell : std::as_const(m_cells))
        room -= fontMetrics().horizontalAdvance(cell.label);
    const qreal cellWidth = std::clamp<qreal>(room / cellCount(), 1, em(this));
    constexpr qreal margin = 1; // For the outline of the checked cell.
    qreal left = 0;
    for (Cell& cell : m_cells) {
        left += fontMetrics().horizontalAdvance(cell.label);
        cell.rect = QRectF(left, margin, cellWidth, height() - (2 * margin));
        left += cellWidth;
    }
}

QColor TestCells::colourOf(State state) const {
    switch (state) {
    case State::Passed: return rgbOf(Colour::Green);
    case State::Failed: return rgbOf(Colour::Red);
    case State::Waiting: break;
    }
    return palette().color(QPalette::Mid);
}

void TestCells::paintCell(QPainter& painter, int index) const {
    constexpr qreal cornerRadius = 3;
    const Cell& cell = m_cells.at(index);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRectF(0, 0, cell.rect.left(), height()), Qt::AlignRight | Qt::AlignVCenter, cell.label);

    painter.setPen(isCellChecked(index) ? QPen(palette().windowText(), 2) : QPen(Qt::NoPen));
    painter.setBrush(colourOf(cell.state));
    painter.drawRoundedRect(insetBy(cell.rect, cell.rect.width() / 12), cornerRadius, cornerRadius);
    if (cell.state == State::Failed)
        paintIcon(painter, squareAround(cell.rect.center(), cell.rect.width() * 0.7), "cross",
                  fixedColour::white);
}

} // namespace lineup::app
