#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"

#include <QSlider>
#include <QTimer>

namespace lineup::app {

class PathEditor : public Editor {
public:
    explicit PathEditor(bool readOnly);

    std::optional<Puzzle> lookAhead() const override;

protected:
    std::optional<int> stepAfterChange(bool puzzleChanged) override;
    QString tip() const override;
    bool isDragging() const override { return m_drag.has_value(); }
    void draw(const Scene& scene) override;

private:
    using Squares = std::vector<Square>;

    /// The path and the move in view when a mark was picked up.
    struct Drag {
        Grip grip;
        Squares squares;
        int step = 0;
    };

    Squares squares() const;
    int moveCount() const;
    int step() const;
    std::optional<Path> withMoveTo(int cell) const;
    void edit(const std::optional<Path>& path, int step, const QString& label);
    void remove(std::optional<int> stop);
    void carry(Square square);
    void release(bool dropped);
    void play(bool playing);

    BoardView* m_board;
    QWidget* m_stepper = nullptr;
    std::optional<Drag> m_drag;
    std::optional<int> m_nextStep; ///< Set while this editor's own change is on its way back.
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_play;
    QAction* m_cut;
    QTimer m_pace;
};

} // namespace lineup::app
