#include "gui/modes/test/outcome_band.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/model/test_session.h"
#include "gui/widgets/cell_view.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// What stands beside the cells.
QString countOf(const Report& report) {
    const auto failed = static_cast<int>(std::ranges::count_if(report.results()->tests, &TestResult::failed));
    const int random = report.passedCount() - report.options.listedCount();
    if (failed > 0 && !report.passedByLuck())
        return Text::tr("%n failed", nullptr, failed);
    return random > 0 ? Text::tr("+ %n random", nullptr, random) : QString();
}

} // namespace

/// A cell for each sample, each of the student's own tests and each designed one, and for a random one that
/// failed. Choosing a cell opens its test.
class TestCells : public CellView {
public:
    explicit TestCells(TestSession& session) : m_session(session) {
        setObjectName("testCells");
        setAccessibleName(Text::tr("Tests", "a view"));
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(em(this) * 3 / 2);
        connect(this, &CellView::activated, this,
                [this](int cell) { m_session.openTest(m_cells.value(cell).test); });
        connect(this, &CellView::hoveredCellChanged, this,
                [this] { setToolTip(cellName(hoveredCell().value_or(-1))); });
    }

    void refresh() {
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

    int cellCount() const override { return static_cast<int>(m_cells.size()); }
    QPolygonF cellShape(int cell) const override { return m_cells.value(cell).rect; }
    QString cellName(int cell) const override { return m_cells.value(cell).name; }

    bool isCellChecked(int cell) const override {
        const TestResult* shown = m_session.showsPuzzle() ? m_session.testOnShow() : nullptr;
        return shown && m_session.report()->options.nameOf(m_cells.value(cell).test) == shown->name;
    }

protected:
    void paintEvent(QPaintEvent*) override {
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

    void resizeEvent(QResizeEvent*) override { refresh(); }

private:
    struct Cell {
        int test = 0;
        QString name{};
        QString label{}; ///< Its group's name, if it is the first of the group.
        std::optional<bool> passed{};
        QRectF rect{};
    };

    TestSession& m_session;
    QList<Cell> m_cells;
};

OutcomeBand::OutcomeBand(Workspace& workspace, TestSession& session)
    : m_workspace(workspace), m_session(session), m_cells(new TestCells(session)),
      m_count(shortLabel("testCount")) {
    layout()->addWidget(widgetWith(row({{m_cells, 1}, m_count})));
}

QStringList OutcomeBand::sentences() const {
    const std::optional<Report>& report = m_session.report();
    const bool isChosen =
        !m_workspace.settings().testSetups[m_session.document().kind()].get().program.isEmpty();
    if (!report)
        return {
            isChosen ? Text::tr("Press Run to start testing")
                     : Text::tr("Choose your program, or a class’s folder, and press Run"),
            Text::tr(
                "It runs again whenever you save it, on this computer, with your permissions and not in a sandbox.")};
    if (m_session.isOutdated())
        return {Text::tr("Changed since the last run. Press Run"),
                Text::tr("What you see is for an older version of the program, or for other limits.")};
    if (report->passedAll() && !report->passedByLuck())
        return {Text::tr("Passed all %n test(s)", nullptr, report->passedCount()), noticeFor(*report)};
    if (report->results() && !report->failure())
        return {m_session.isRunning() ? describe(*report->progress) : Text::tr("Testing was stopped.")};
    const TestResult* shown = m_session.testOnShow();
    const TestResult* failure = shown && shown->failed() ? shown : report->failure();
    QStringList all = explain(*report, failure) << noticeFor(*report);
    const TestRun* run = failure ? &failure->run : nullptr;
    if (failure && failure->original.puzzle == m_session.document().puzzle())
        run = &failure->original;
    // The lineup and the picture explain a wrong answer, if it is the one on show.
    if (run && run->verdict == Verdict::WrongAnswer)
        all.front() = failure != shown || m_workspace.hidesAnswerTo(run->puzzle)
                          ? Text::tr("%1 on %2").arg(nameOf(run->verdict), nameOf(failure->name))
                          : titleOf(*run);
    else if (report->startError() || (run && run->verdict != Verdict::Crash))
        all.prepend(run ? nameOf(run->verdict) : verdictOf(*report));
    return all;
}

/// A failure is announced at once, so this says when there is more to come.
QString OutcomeBand::sideNote(const Report& report) const {
    if (report.progress)
        return report.failure() && m_session.isRunning() ? describe(*report.progress) : QString();
    const QString time = report.options.source.saved.toString("HH:mm:ss");
    return (time.isEmpty() ? time : Text::tr("saved at %1").arg(time) + " · ") +
           usageSummary(*report.results());
}

void OutcomeBand::refresh() {
    const std::optional<Report>& report = m_session.report();
    const TestResults* results = m_session.results();
    const bool hasOutcome = report && !m_session.isOutdated() && (!report->progress || report->failure());
    QStringList all = sentences();
    all.front().prepend(m_session.hasOpenGrade() ? escaped(report->file, u"") + ": " : QString());
    setOutcome(hasOutcome ? toneOf(*report) : Tone::Plain, all, results ? sideNote(*report) : QString());
    m_count->setText(results ? countOf(*report) : QString());
    m_cells->parentWidget()->setVisible(results);
    m_cells->refresh();
}

} // namespace lineup::app
