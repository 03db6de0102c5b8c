#include "gui/editors/highlights_editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QEvent>

namespace lineup::app {

HighlightsEditor::HighlightsEditor(Access access) : Editor(access) {
    arrange(m_board, makeControls());
    connect(m_board, &BoardView::wheelTurned, this, &HighlightsEditor::stepBy);
    connect(m_board, &BoardView::dragStarted, this, &HighlightsEditor::announceCaption);
    connect(m_board, &BoardView::dropped, this, &HighlightsEditor::dropPiece);
    connect(m_board, &BoardView::dragCancelled, this, &HighlightsEditor::announceCaption);
    if (!isEditable())
        return;
    connect(m_board, &BoardView::activated, this, &HighlightsEditor::startStroke);
    connect(m_board, &BoardView::dragged, this, &HighlightsEditor::extendStroke);
    connect(m_board, &BoardView::removeRequested, this, &HighlightsEditor::putOut);
}

QWidget* HighlightsEditor::makeControls() {
    QAction* previous = addCommand(this, "previousPlace", Text::tr("Previous place"), [this] { stepBy(-1); })
                            ->withIcon("previous")
                            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut);
    QAction* next = addCommand(this, "nextPlace", Text::tr("Next place"), [this] { stepBy(1); })
                        ->withIcon("next")
                        ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut);
    m_place->setMinimumWidth(1);
    m_stepper->setLayout(row({previous, m_place, next}));
    m_makeItFit =
        buttonFor(addCommand(this, "applyNearest", Text::tr("Make it fit"), [this] { makeItFit(); }));
    m_makeItFit->installEventFilter(this);

    // The stepper and the button share one cell, which keeps its size, so that the board stays still.
    auto* controls = new QGridLayout;
    controls->setContentsMargins({});
    controls->addWidget(retainingSize(m_stepper), 0, 0, Qt::AlignCenter);
    controls->addWidget(retainingSize(m_makeItFit), 0, 0, Qt::AlignCenter);
    return widgetWith(controls);
}

bool HighlightsEditor::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::Enter:
    case QEvent::FocusIn: showNearest(true); break;
    case QEvent::Leave: showNearest(m_makeItFit->hasFocus()); break;
    case QEvent::FocusOut:
    case QEvent::HideToParent: showNearest(false); break;
    default: break;
    }
    return false;
}

void HighlightsEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    m_proof = {};
    if (viewpoint().candidate && !viewpoint().hintOnly)
        m_proof = prove(Highlights{lit()}, Highlights::candidates.at(*viewpoint().candidate));
    showPlace();
    m_makeItFit->setVisible(isEditable() && m_proof.fault);
}

QString HighlightsEditor::tip() const {
    if (m_board->isDragging())
        return Text::tr("Put the piece on another of its places. Esc puts it back.");
    return {};
}

SquareSet HighlightsEditor::lit() const {
    const auto* highlights = shown<Highlights>();
    return highlights ? highlights->lit : SquareSet();
}

void HighlightsEditor::showPlace() {
    const int placeCount = m_proof.origins.size();
    m_stepper->setVisible(placeCount > 1);
    if (placeCount <= 1) {
        m_place->clear();
        m_board->setDraggable({});
        return;
    }
    const QString position =
        lit().empty() ? Text::tr("Place %1 of %2") : Text::tr("Place %1 of %2. Corners mark the others.");
    m_place->setText(position.arg(viewpoint().step.value_or(0) + 1).arg(placeCount));
    m_board->setDraggable({DragHandle::Type::Piece});
}

void HighlightsEditor::makeItFit() {
    if (!m_proof.fault || !isEditable())
        return;
    const Highlights nearest{lit() ^ m_proof.fault->toggle};
    m_board->setFocus();
    emit edited({nearest, Text::tr("making it fit")});
}

/// A stroke lights squares if it starts on an unlit one, and otherwise puts them out.
void HighlightsEditor::startStroke(int cell) {
    m_stroke = newGesture();
    m_strokeLights = !lit().contains(Square::fromIndex(cell));
    extendStroke(cell);
}

void HighlightsEditor::extendStroke(int cell) {
    const SquareSet square{Square::fromIndex(cell)};
    const Highlights changed{m_strokeLights ? lit() | square : lit() - square};
    emit edited({changed, Text::tr("switching squares"), m_stroke});
}

void HighlightsEditor::putOut(Square square) {
    if (lit().contains(square))
        startStroke(square.index());
}

/// The piece goes back unless it was dropped on another of its places.
void HighlightsEditor::dropPiece() {
    const SquareSet origins = m_proof.origins;
    const auto place = std::ranges::find(origins, m_board->cursorSquare());
    if (place == SquareSet::end())
        setStep(viewpoint().step);
    else
        setStep(static_cast<int>(std::ranges::distance(origins.begin(), place)));
    announceCaption();
}

void HighlightsEditor::stepBy(int places) {
    const int count = m_proof.origins.size();
    if (count > 0) {
        const int place = (viewpoint().step.value_or(0) + places) % count;
        setStep(place < 0 ? place + count : place);
    }
    announceCaption();
}

void HighlightsEditor::announceCaption() {
    showCaption();
    announce(this, caption());
}

} // namespace lineup::app
