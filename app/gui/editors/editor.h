#pragma once

#include "gui/drawing/illustrate.h"
#include "gui/model/document.h"
#include "gui/widgets/labels.h"

namespace lineup::app {

class DragSourceView;

/// A read-only editor shows puzzles and proofs but offers no edits.
enum class Access : quint8 { Editable, ReadOnly };

/// Shows one kind of puzzle with a candidate's proof, and turns the user's gestures into new puzzles.
/// An editor never changes the puzzle itself: an edit goes to the model, and comes back through `present`.
class Editor : public QWidget {
    Q_OBJECT

public:
    struct Content {
        std::optional<Puzzle> puzzle{};
        QString advice{}; ///< What the caption says while no proof is shown.
        bool flipped = false;
        std::optional<int> candidate{}; ///< Whose proof to show.
        bool hintOnly = false;          ///< Point at what matters to the candidate, but give no verdict.
    };

    void present(const Content& content);

    /// Brings one piece of evidence into view: a move of a path, or a face of a die.
    virtual void inspect(int /*evidence*/) {}
    /// The piece of evidence that the picture is about, if it is about one.
    virtual std::optional<int> evidenceInView() const { return std::nullopt; }
    /// Lets the user drag candidates from the view onto the picture, if that means something here. A cell of
    /// the view must be a candidate's number.
    virtual void takeCandidatesFrom(DragSourceView& /*view*/) {}

    virtual bool canFlip() const { return true; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    QString caption() const { return m_caption->text(); }

signals:
    void edited(const lineup::app::Edit& edit);
    /// The puzzle in the middle of a drag. The draft is empty once the drag has ended with no edit. A signal
    /// cannot carry a bare `Puzzle`, since Qt would try to order it.
    void dragPreviewChanged(const lineup::app::Draft& preview);
    /// The user has put this candidate into the picture, or has put it back, so the selection should follow.
    void candidateRequested(std::optional<int> candidate);
    void pictureChanged();

protected:
    explicit Editor(Access access) : m_access(access) {}

    bool isEditable() const { return m_access == Access::Editable; }
    /// Lays out the picture, the controls under it, if there are any, and the caption.
    void arrange(QWidget* picture, QWidget* controls);

    /// The puzzle on show, or null.
    template <typename Type>
    const Type* shown() const {
        return m_puzzle ? std::get_if<Type>(&*m_puzzle) : nullptr;
    }
    /// Redraws the picture from another viewpoint.
    void setViewpoint(const Viewpoint& viewpoint);
    QString proofCaption() const { return m_proofCaption; }
    void showCaption();
    void announceCaption();

    void changeEvent(QEvent* event) override;

    virtual void draw(const Scene& scene) = 0;
    // Each of these may adjust the viewpoint after a change, before the picture is drawn.
    virtual void followPuzzle(const std::optional<Puzzle>& /*before*/, Viewpoint& /*viewpoint*/) {}
    virtual void followCandidate(Viewpoint& /*viewpoint*/) {}
    /// A caption about what the mouse is over or is dragging, which replaces any other.
    virtual QString tip() const { return {}; }

private:
    void refresh();
    void reserveCaptionLines();

    Access m_access;
    std::optional<Puzzle> m_puzzle;
    Viewpoint m_viewpoint{.leaveRoomForHiddenFaces = true};
    QString m_advice;
    QString m_proofCaption;
    QLabel* m_caption = new LineLabel("caption");
};

} // namespace lineup::app
