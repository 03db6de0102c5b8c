#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/move_stepper.h"
#include "gui/editors/shown_path.h"

namespace lineup::app {

/// The board with a path on it. `ShownPath` says what each gesture does to the path.
class PathEditor : public Editor {
public:
    explicit PathEditor(Access access);

protected:
    void draw(const Scene& scene) override;
    std::optional<int> stepAfter(Change change) override;
    QString tip() const override;

private:
    int moveCount() const;
    int step() const;
    std::optional<int> failedMove() const;
    ShownPath shownPath() const;
    /// Whether the square has a dot of a piece that does not fit.
    bool mendsFailedMove(Square square) const;

    QAction* addCutCommand();
    void connectEditing();
    void edit(const ShownPath& path, const QString& label);
    void clickCell(int cell);
    void removePointOn(Square square);
    void takeMoveBack();
    void turnWheel(int notches);
    void startDrag();
    void previewDrag();
    void finishDrag(const BoardDrag& drag);
    void cancelDrag();

    BoardView* m_board = new BoardView;
    MoveStepper* m_stepper;
    std::optional<ShownPath> m_beforeDrag; ///< Set during a drag.
    /// The step to show when this editor's own edit comes back from the model.
    std::optional<int> m_nextStep;
};

} // namespace lineup::app
