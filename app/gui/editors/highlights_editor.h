#pragma once

#include "gui/editors/board_view.h"
#include "gui/editors/editor.h"

namespace lineup::app {

/// The board with lit squares on it, and the controls for the selected piece's proof.
class HighlightsEditor : public Editor {
public:
    explicit HighlightsEditor(Access access);

    /// Previews Make it fit while its button has the pointer or the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void draw(const Scene& scene) override;
    QString tip() const override;

private:
    SquareSet lit() const;
    QWidget* makeControls();
    void showPlace();

    void makeItFit();
    void startStroke(int cell);
    void extendStroke(int cell);
    void putOut(Square square);
    void dropPiece();
    void stepBy(int places);
    void announceCaption();

    BoardView* m_board = new BoardView;
    HighlightsProof m_proof; ///< Empty unless a proof is on show.
    QWidget* m_stepper = new QWidget;
    QLabel* m_place = shortLabel("place");
    QWidget* m_makeItFit = nullptr;
    Gesture m_stroke = Gesture::None;
    bool m_strokeLights = true; ///< Whether the stroke lights squares or puts them out.
};

} // namespace lineup::app
