#pragma once

#include "gui/drawing/illustrate.h"
#include "gui/model/document.h"
#include "gui/widgets/labels.h"

#include <lineup/internal/table.h>

namespace lineup::app {

/// Shows one kind of puzzle with a candidate's proof, and turns the user's gestures into new puzzles.
/// It does not change the puzzle itself: an edit goes to the model, and comes back through `present`.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// `advice` is what the caption says while no proof is shown.
    void present(const std::optional<Puzzle>& puzzle, const QString& advice, bool flipped,
                 std::optional<int> candidate, bool hintOnly = false);

    virtual bool canFlip() const { return true; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    QString caption() const { return m_caption->text(); }

signals:
    void edited(const lineup::app::Edit& edit);
    /// The puzzle in the middle of a drag. The draft is empty once the drag has ended with no edit.
    void dragPreviewChanged(const lineup::app::Draft& preview);

protected:
    /// Lays out the picture, the controls under it and the caption.
    void arrange(QWidget* picture, QWidget* controls);

    template <typename Type>
    const Type* shown() const {
        return m_puzzle ? std::get_if<Type>(&*m_puzzle) : nullptr;
    }
    void setStep(std::optional<int> step);
    void showNearest(bool nearest);

    /// The step to show after the puzzle or the candidate has changed.
    virtual std::optional<int> stepAfterChange(bool /*puzzleChanged*/) { return std::nullopt; }
    /// A caption about what the mouse is over or is dragging. It replaces any other.
    virtual QString tip() const { return {}; }
    void showCaption();
    virtual void draw(const Scene& scene) = 0;

private:
    void refresh();

    std::optional<Puzzle> m_puzzle;
    Viewpoint m_viewpoint{.leaveRoomForHiddenFaces = true};
    QString m_advice;
    QString m_proofCaption;
    QLabel* m_caption = new LineLabel("caption");
};

/// A read-only editor shows puzzles and proofs but offers no edits.
Editor* makeEditor(Kind kind, bool readOnly);
Editor* makePathEditor(bool readOnly);
Editor* makeHighlightsEditor(bool readOnly);
Editor* makeDiceEditor(bool readOnly);

} // namespace lineup::app
