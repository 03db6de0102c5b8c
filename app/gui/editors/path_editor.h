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
    std::optional<int> stepAfterChange(bool puzzleChanged) const override;
    void draw(const Scene& scene) override;

private:
    int moveCount() const;
    int step() const;
    std::optional<Puzzle> extendedTo(int cell) const;
    void keepSquares(int count, const QString& label);
    void play(bool playing);

    BoardView* m_board = new BoardView;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_play;
    QAction* m_cut;
    QTimer m_pace;
};

} // namespace lineup::app
