#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/piece_hand.h"
#include "gui/editors/piece_tray.h"
#include "gui/editors/place_stepper.h"
#include "gui/editors/shown_position.h"

namespace lineup::app {

/// The board with lit squares on it, over a tray of pieces. `ShownPosition` says what moving a piece or a
/// blocker does to the lights.
class HighlightsEditor : public Editor {
public:
    explicit HighlightsEditor(Access access);

    void takeCandidatesFrom(DragSourceView& view) override;

protected:
    void draw(const Scene& scene) override;
    void followPuzzle(const std::optional<Puzzle>& before, Viewpoint& viewpoint) override;
    void followCandidate(Viewpoint& viewpoint) override;
    QString tip() const override;

    /// Esc puts back what the user is holding, and so does hiding the editor.
    bool event(QEvent* event) override;

private:
    /// What was on show when a piece or a blocker was picked up.
    struct Start {
        SquareSet lit;
        std::optional<ShownPosition> position;
    };

    SquareSet lit() const;
    /// Nothing unless a piece is on show.
    std::optional<ShownPosition> position() const;
    QString tipForTray(int cell) const;

    QWidget* makeControls();
    void connectEditing();
    void refreshControls();
    void setPlace(std::optional<Square> place);
    void showPiece(const std::optional<ShownPosition>& position);
    void stepTo(Square place);

    // Switching squares.
    void clickCell(int cell);
    void startStroke(Square square);
    void extendStroke(Square square);
    void removeFrom(Square square);
    void makeItFit();

    // Moving pieces. Each move starts, is previewed, and then is finished or cancelled.
    std::optional<ShownPosition> afterDrag(const BoardDrag& drag) const;
    std::optional<ShownPosition> afterPlacing(int item, std::optional<Square> square) const;
    void startMove();
    void previewMove(const std::optional<ShownPosition>& result);
    void finishMove(const std::optional<ShownPosition>& result, const QString& label);
    void cancelMove();
    void startDrag();
    void previewDrag();
    void dropMark(const BoardDrag& drag);
    void placeItem(int item, Square square);
    void clickTray(int cell);

    BoardView* m_board = new BoardView;
    PieceTray* m_tray = new PieceTray;
    PieceHand m_hand{*m_board};
    PlaceStepper* m_stepper = new PlaceStepper;
    QWidget* m_makeItFit = nullptr;

    std::optional<Gesture> m_stroke;
    bool m_strokeLights = true;   ///< Whether the stroke lights squares or puts them out.
    std::optional<Start> m_start; ///< Set during a move.
    bool m_isOwnChange = false;   ///< Set while this editor's own change goes through the model.
};

} // namespace lineup::app
