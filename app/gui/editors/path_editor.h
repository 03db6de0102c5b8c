#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/widgets/command.h"

#include <QSlider>
#include <QTimer>

namespace lineup::app {

class PathEditor : public Editor {
public:
    explicit PathEditor(bool readOnly);

    std::optional<Puzzle> hoverPreview() const override;

protected:
    std::optional<int> stepAfterChange(bool puzzleChanged) override;
    QString tip() const override;
    bool isDragging() const override { return m_drag.has_value(); }
    void draw(const Scene& scene) override;

private:
    using Squares = std::vector<Square>;

    /// The path and the move in view when a mark was picked up.
    struct DragStart {
        DragHandle handle;
        Squares squares;
        int step = 0;
    };

    Squares squares() const;
    int moveCount() const;
    int step() const;
    std::optional<Path> withMoveTo(int cell) const;
    void edit(const std::optional<Path>& path, int step, const QString& label);
    void cutHere();
    void remove(std::optional<int> waypoint);
    void previewDragTo(Square square);
    void finishDrag(bool dropped);
    void setPlaying(bool playing);

    BoardView* m_board;
    QWidget* m_stepper = nullptr;
    std::optional<DragStart> m_drag;
    std::optional<int>
        m_nextStep; ///< The step to show when this editor's own edit comes back from the model.
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position;
    Command* m_play = nullptr;
    QTimer m_playTimer;
};

} // namespace lineup::app
