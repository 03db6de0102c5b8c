#pragma once

#include "gui/drawing/illustrate.h"
#include "gui/workspace/document.h"

#include <QBoxLayout>
#include <QLabel>

namespace lineup::app {

/// Shows one kind of puzzle with a candidate's proof, and turns the user's gestures into new puzzles.
/// It stores nothing: an edit comes back through `present`.
class Editor : public QWidget {
    Q_OBJECT

public:
    void present(const std::optional<Puzzle>& puzzle, std::optional<int> candidate, bool hintOnly = false);
    void setFlipped(bool flipped);
    /// What the caption says while no proof is shown, from the next `present` on.
    void setAdvice(const QString& advice) { m_advice = advice; }

    virtual bool canFlip() const { return true; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    QString caption() const { return m_caption->text(); }

    /// The puzzle as it would be after a click on what the user is pointing at.
    virtual std::optional<Puzzle> lookAhead() const = 0;

signals:
    void edited(const lineup::app::Edit& edit);
    /// The puzzle in the middle of a drag, or nothing if the drag was called off.
    void previewed(const lineup::app::Draft& draft);
    void lookAheadChanged();

protected:
    /// A read-only editor shows puzzles and proofs but offers no edits.
    explicit Editor(bool readOnly);

    /// Lays out the picture, the controls under it and the caption.
    void arrange(QWidget* picture, QWidget* controls);
    /// Gives the two actions Page Up and Page Down, while the focus is in the editor.
    void bindStepKeys(QAction* previous, QAction* next);

    bool isReadOnly() const { return m_readOnly; }
    template <typename Type>
    const Type* shown() const {
        return m_puzzle ? std::get_if<Type>(&*m_puzzle) : nullptr;
    }
    void setStep(std::optional<int> step);
    void showNearest(bool nearest);

    /// Where to look once the puzzle or the candidate has changed.
    virtual std::optional<int> stepAfterChange(bool /*puzzleChanged*/) { return std::nullopt; }
    /// What the caption says about the gesture at hand. It stands in for the advice.
    virtual QString tip() const { return {}; }
    virtual bool isDragging() const { return false; }
    void showCaption();
    virtual void draw(const Scene& scene) = 0;

    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    bool m_readOnly;
    std::optional<Puzzle> m_puzzle;
    Viewpoint m_viewpoint{.sideRoom = true};
    QString m_advice;
    QString m_proofCaption;
    QLabel* m_caption;
};

Editor* makeEditor(Kind kind, bool readOnly);

} // namespace lineup::app
