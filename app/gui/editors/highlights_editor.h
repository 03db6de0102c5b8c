#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"

namespace lineup::app {

class HighlightsEditor : public Editor {
public:
    explicit HighlightsEditor(bool readOnly);

    bool eventFilter(QObject* target, QEvent* event) override;

protected:
    QString tip() const override;
    void draw(const Scene& scene) override;

private:
    SquareSet lit() const { return shown<Highlights>() ? shown<Highlights>()->lit : SquareSet(); }
    void makeItFit();
    void startStroke(int cell);
    void extendStroke(int cell);
    void putOut(std::optional<Square> square);
    void movePieceTo(Square square);
    void stepBy(int places);

    BoardView* m_board = new BoardView;
    HighlightsProof m_proof; ///< Empty unless one is on show.
    QWidget* m_stepper = new QWidget;
    QLabel* m_place;
    QWidget* m_applyButton = nullptr;
    Gesture m_stroke = Gesture::None;
    bool m_lighting = true;
};

} // namespace lineup::app
