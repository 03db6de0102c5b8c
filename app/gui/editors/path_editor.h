#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/shown_path.h"
#include "gui/widgets/command.h"

#include <QSlider>
#include <QTimer>

namespace lineup::app {

class PathEditor : public Editor {
public:
    explicit PathEditor(bool readOnly);

protected:
    std::optional<int> stepAfterChange(bool puzzleChanged) override;
    QString tip() const override;
    void draw(const Scene& scene) override;

private:
    int moveCount() const;
    int step() const;
    std::optional<int> failedMove() const;
    ShownPath shownPath() const;
    /// Whether the cell has a dot of a piece that does not fit.
    bool mendsFailedMove(int cell) const;
    void edit(const ShownPath& path, const QString& label);
    void clickCell(int cell);
    void remove(std::optional<Square> square);
    void previewDrag();
    void finishDrag(bool dropped, const BoardDrag& drag);
    void setPlaying(bool playing);

    BoardView* m_board = new BoardView;
    QWidget* m_stepper = nullptr;
    std::optional<ShownPath> m_beforeDrag;
    /// The step to show when this editor's own edit comes back from the model.
    std::optional<int> m_nextStep;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_position;
    Command* m_play = nullptr;
    QTimer m_playTimer;
};

} // namespace lineup::app
