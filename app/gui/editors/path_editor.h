#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/move_stepper.h"
#include "gui/editors/shown_path.h"

namespace lineup::app {

/// The board with a path on it. `ShownPath` says what each gesture does to the path.
///
/// The next move goes after the current one, which edits and stepping choose. Asking why never changes it:
/// while a candidate is selected, the user only inspects moves.
class PathEditor : public Editor {
public:
    explicit PathEditor(Access access);

    void inspect(int move) override;
    std::optional<int> evidenceInView() const override;

protected:
    void draw(const Scene& scene) override;
    void followPuzzle(const std::optional<Puzzle>& before, Viewpoint& viewpoint) override;
    void followCandidate(Viewpoint& viewpoint) override;
    QString tip() const override;

private:
    int moveCount() const;
    int currentMove() const;
    int moveInView() const;
    ShownPath shownPath() const;
    bool showsImpossibleMove() const;
    /// Whether the square has a dot for an impossible move.
    bool mendsFailedMove(Square square) const;
    QString tipFor(DragHandle handle) const;

    QAction* addCutCommand();
    void connectEditing();
    void stepTo(int move);
    void turnWheel(int notches);
    void lookAt(const ShownPath& path);

    void edit(const ShownPath& path, const QString& label);
    void clickCell(int cell);
    void removePointOn(Square square);
    void takeMoveBack();
    void startDrag();
    void previewDrag();
    void finishDrag(const BoardDrag& drag);
    void cancelDrag();

    BoardView* m_board = new BoardView;
    MoveStepper* m_stepper;
    std::optional<ShownPath> m_beforeDrag; ///< Set during a drag.
    const ShownPath* m_ownEdit = nullptr;  ///< Set while this editor's own edit goes through the model.
};

} // namespace lineup::app
