#include "gui/editors/highlights_editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QEvent>

namespace lineup::app {

HighlightsEditor::HighlightsEditor(bool readOnly) : Editor(readOnly), m_place(shortLabel("place")) {
    QAction* previous = addCommand(this, "previousPlace", Text::tr("Previous place"), [this] { stepBy(-1); })
                            ->withIcon("previous")
                            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut);
    QAction* next = addCommand(this, "nextPlace", Text::tr("Next place"), [this] { stepBy(1); })
                        ->withIcon("next")
                        ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut);
    QAction* apply = addCommand(this, "applyNearest", Text::tr("Make it fit"), [this] { makeItFit(); });

    m_stepper->setLayout(row({previous, m_place, next}));
    m_applyButton = buttonFor(apply);
    m_applyButton->installEventFilter(this);
    QWidget* controls = widgetWith(row({{}, m_stepper, m_applyButton, {}}));
    // It keeps its height while it is empty, so that the board stays still.
    controls->setFixedHeight(std::max(m_stepper->sizeHint().height(), m_applyButton->sizeHint().height()));
    arrange(m_board, controls);

    connect(m_board, &BoardView::activated, this, &HighlightsEditor::clickCell);
    connect(m_board->drag(), &BoardDrag::started, this, [this] {
        showCaption();
        announce(this, caption());
    });
    connect(m_board->drag(), &BoardDrag::ended, this, [this](bool dropped) {
        setStep(viewpoint().step);
        if (dropped)
            movePieceTo(Square::fromIndex(m_board->cursorCell()));
        else
            announce(this, caption());
    });
    if (readOnly)
        return;
    connect(m_board, &BoardView::dragged, this, &HighlightsEditor::extendStroke);
    connect(m_board, &BoardView::hoveredCellChanged, this, &Editor::hoverPreviewChanged);
}

std::optional<Puzzle> HighlightsEditor::hoverPreview() const {
    const auto cell = m_board->hoveredCell();
    if (!cell || m_board->isDragging() || m_board->hoveredHandle() ||
        m_board->scene().rings.contains(Square::fromIndex(*cell)))
        return std::nullopt;
    return Highlights{lit() ^ SquareSet{Square::fromIndex(*cell)}};
}

bool HighlightsEditor::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn)
        showNearest(true);
    else if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::HideToParent)
        showNearest(type == QEvent::Leave && m_applyButton->hasFocus());
    return false;
}

QString HighlightsEditor::tip() const {
    if (!isDragging())
        return {};
    return m_proof.origins.size() > 1 ? Text::tr("Put the piece on another of its places. Esc puts it back.")
                                      : Text::tr("The piece has no other place.");
}

void HighlightsEditor::draw(const Scene& scene) {
    m_board->setScene(std::get<BoardScene>(scene));
    const auto candidate = viewpoint().hintOnly ? std::nullopt : viewpoint().candidate;
    m_proof = candidate ? prove(Highlights{lit()}, Highlights::candidates.at(*candidate)) : HighlightsProof();
    const int places = m_proof.origins.size();
    m_place->setText(places > 1 ? Text::tr("Place %1 of %2").arg(viewpoint().step.value_or(0) + 1).arg(places)
                                : QString());
    m_stepper->setVisible(places > 1);
    m_applyButton->setVisible(!isReadOnly() && m_proof.fault);
}

void HighlightsEditor::makeItFit() {
    if (!m_proof.fault || isReadOnly())
        return;
    const Highlights nearest{lit() ^ m_proof.fault->toggle};
    m_board->setFocus();
    emit edited({nearest, Text::tr("making it fit")});
}

/// A click on a ring moves the piece there. Any other click starts a stroke, which lights squares if it
/// starts on an unlit one, and otherwise puts them out.
void HighlightsEditor::clickCell(int cell) {
    m_stroke = Gesture::None;
    if (m_board->scene().rings.contains(Square::fromIndex(cell))) {
        movePieceTo(Square::fromIndex(cell));
    } else if (!isReadOnly()) {
        m_stroke = newGesture();
        m_lighting = !lit().contains(Square::fromIndex(cell));
        extendStroke(cell);
    }
}

void HighlightsEditor::extendStroke(int cell) {
    const SquareSet square{Square::fromIndex(cell)};
    if (m_stroke != Gesture::None)
        emit edited({Highlights{m_lighting ? lit() | square : lit() - square}, Text::tr("switching squares"),
                     m_stroke});
}

void HighlightsEditor::movePieceTo(Square square) {
    if (m_proof.origins.contains(square))
        setStep(std::ranges::count_if(m_proof.origins, [square](Square other) { return other < square; }));
    announce(this, caption());
}

void HighlightsEditor::stepBy(int places) {
    if (const int count = m_proof.origins.size(); count > 0)
        setStep((viewpoint().step.value_or(0) + places + count) % count);
    announce(this, caption());
}

} // namespace lineup::app
