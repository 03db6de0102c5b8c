#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QEvent>

namespace lineup::app {
namespace {

class HighlightsEditor : public Editor {
public:
    explicit HighlightsEditor(bool readOnly) : m_readOnly(readOnly) {
        QAction* previous =
            addCommand(this, "previousPlace", Text::tr("Previous place"), [this] { stepBy(-1); })
                ->withIcon("previous")
                ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut);
        QAction* next = addCommand(this, "nextPlace", Text::tr("Next place"), [this] { stepBy(1); })
                            ->withIcon("next")
                            ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut);
        QAction* apply = addCommand(this, "applyNearest", Text::tr("Make it fit"), [this] { makeItFit(); });

        m_place->setMinimumWidth(1);
        m_stepper->setLayout(row({previous, m_place, next}));
        m_applyButton = buttonFor(apply);
        m_applyButton->installEventFilter(this);
        // They share one place, which stays as it is while both are hidden, so that the board stays still.
        auto* controls = new QGridLayout;
        controls->setContentsMargins({});
        for (QWidget* control : {m_stepper, m_applyButton})
            controls->addWidget(retainingSize(control), 0, 0, Qt::AlignCenter);
        arrange(m_board, widgetWith(controls));

        connect(m_board, &BoardView::wheelTurned, this, &HighlightsEditor::stepBy);
        connect(m_board, &BoardView::dragStarted, this, [this] {
            showCaption();
            announce(this, caption());
        });
        connect(m_board, &BoardView::dragEnded, this, &HighlightsEditor::finishDrag);
        if (readOnly)
            return;
        connect(m_board, &BoardView::activated, this, &HighlightsEditor::startStroke);
        connect(m_board, &BoardView::dragged, this, &HighlightsEditor::extendStroke);
        connect(m_board, &BoardView::removeRequested, this, &HighlightsEditor::putOut);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Enter || type == QEvent::FocusIn)
            showNearest(true);
        else if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::HideToParent)
            showNearest(type == QEvent::Leave && m_applyButton->hasFocus());
        return false;
    }

protected:
    QString tip() const override {
        return m_board->isDragging() ? Text::tr("Put the piece on another of its places. Esc puts it back.")
                                     : QString();
    }

    void draw(const Scene& scene) override {
        m_board->setScene(std::get<BoardScene>(scene));
        const auto candidate = viewpoint().hintOnly ? std::nullopt : viewpoint().candidate;
        m_proof =
            candidate ? prove(Highlights{lit()}, Highlights::candidates.at(*candidate)) : HighlightsProof();
        const int places = m_proof.origins.size();
        const QString position =
            lit().empty() ? Text::tr("Place %1 of %2") : Text::tr("Place %1 of %2. Corners mark the others.");
        m_place->setText(places > 1 ? position.arg(viewpoint().step.value_or(0) + 1).arg(places) : QString());
        m_board->setDraggable(places > 1 ? QList{DragHandle::Type::Piece} : QList<DragHandle::Type>());
        m_stepper->setVisible(places > 1);
        m_applyButton->setVisible(!m_readOnly && m_proof.fault);
    }

private:
    SquareSet lit() const { return shown<Highlights>() ? shown<Highlights>()->lit : SquareSet(); }

    void makeItFit() {
        if (!m_proof.fault || m_readOnly)
            return;
        const Highlights nearest{lit() ^ m_proof.fault->toggle};
        m_board->setFocus();
        emit edited({nearest, Text::tr("making it fit")});
    }

    /// A stroke lights squares if it starts on an unlit one, and otherwise puts them out.
    void startStroke(int cell) {
        m_stroke = newGesture();
        m_lighting = !lit().contains(Square::fromIndex(cell));
        extendStroke(cell);
    }

    void extendStroke(int cell) {
        const SquareSet square{Square::fromIndex(cell)};
        emit edited({Highlights{m_lighting ? lit() | square : lit() - square}, Text::tr("switching squares"),
                     m_stroke});
    }

    void putOut(std::optional<Square> square) {
        if (square && lit().contains(*square))
            startStroke(square->index());
    }

    /// The piece goes back unless it was dropped on another of its places.
    void finishDrag(bool dropped) {
        const Square square = m_board->cursorSquare();
        const int place =
            std::ranges::count_if(m_proof.origins, [square](Square other) { return other < square; });
        setStep(dropped && m_proof.origins.contains(square) ? place : viewpoint().step);
        announce(this, caption());
    }

    void stepBy(int places) {
        if (const int count = m_proof.origins.size(); count > 0)
            setStep((viewpoint().step.value_or(0) + (places % count) + count) % count);
        announce(this, caption());
    }

    bool m_readOnly;
    BoardView* m_board = new BoardView;
    HighlightsProof m_proof; ///< Empty unless one is on show.
    QWidget* m_stepper = new QWidget;
    QLabel* m_place = shortLabel("place");
    QWidget* m_applyButton = nullptr;
    Gesture m_stroke = Gesture::None;
    bool m_lighting = true;
};

} // namespace

Editor* makeHighlightsEditor(bool readOnly) {
    return new HighlightsEditor(readOnly);
}

} // namespace lineup::app
