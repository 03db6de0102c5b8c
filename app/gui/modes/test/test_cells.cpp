#include "gui/modes/test/test_cells.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/widgets/metrics.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {

TestCells::TestCells(TestSession& session) : m_session(session) {
    setObjectName("testCells");
    setAccessibleName(Text::tr("Tests", "a view"));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(em(this) * 3 / 2);
    connect(this, &CellView::activated, this,
            [this](int cell) { m_session.openTest(m_cells.value(cell).test); });
    connect(this, &CellView::hoveredCellChanged, this,
            [this] { setToolTip(cellName(hoveredCell().value_or(-1))); });
}

void TestCells::refresh() {
    const TestResults* results = m_session.results();
    if (!results)
        return;
    const StressOptions& options = m_session.report()->options;
    const QStringList groups{Text::tr("Samples"), Text::tr("Yours"), Text::tr("Designed"),
                             Text::tr("Random")};
    m_cells.clear();
    qreal room = width();
    for (int index = 0; index <= options.listedCount(); ++index) {
        const bool isRandom = index == options.listedCount();
        const auto result = isRandom ? results->tests.lowerBound(index) : results->tests.find(index);
        const bool isDone = result != results->tests.end();
        if (isRandom && !isDone)
            break;
        const int test = isDone ? result.key() : index;
        const TestName name = options.nameOf(test);
        Cell& cell = m_cells.emplace_back(
            Cell{test, nameOf(name) + (isDone ? ": " + nameOf(result->run.verdict) : "")});
        cell.passed = isDone ? std::optional(!result->failed()) : std::nullopt;
        if (name.number == 1 || isRandom)
            cell.label = (index > 0 ? "    " : "") +
                         (isRandom ? groups.back() : groups.at(qToUnderlying(name.group))) + "  ";
        room -= fontMetrics().horizontalAdvance(cell.label);
    }
    const qreal pitch = std::clamp<qreal>(room / cellCount(), 1, em(this));
    for (qreal left = 0; Cell& cell : m_cells) {
        cell.rect = {left + fontMetrics().horizontalAdvance(cell.label), 1, pitch, height() - 2.0};
        left = cell.rect.right();
    }
    cellsChanged();
}

bool TestCells::isCellChecked(int cell) const {
    const TestResult* shown = m_session.showsPuzzle() ? m_session.testOnShow() : nullptr;
    return shown && m_session.report()->options.nameOf(m_cells.value(cell).test) == shown->name;
}

void TestCells::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; const Cell& cell : std::as_const(m_cells)) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, 0, cell.rect.left(), height()), Qt::AlignRight | Qt::AlignVCenter,
                         cell.label);
        const QColor verdict = rgbOf(cell.passed == true ? Colour::Green : Colour::Red);
        painter.setPen(isCellChecked(place++) ? QPen(palette().windowText(), 2) : QPen(Qt::NoPen));
        painter.setBrush(cell.passed ? verdict : palette().color(QPalette::Mid));
        painter.drawRoundedRect(insetBy(cell.rect, cell.rect.width() / 12), 3, 3);
        if (cell.passed == false)
            paintIcon(painter, squareAround(cell.rect.center(), cell.rect.width() * 0.7), "cross",
                      fixedColour::white);
    }
    paintCursor(painter);
}

} // namespace lineup::app
