#pragma once

#include "gui/editors/die_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/face_picker.h"

namespace lineup::app {

/// The die, above the options for its chosen face.
class DiceEditor : public Editor {
public:
    explicit DiceEditor(Access access);

    void inspect(int face) override { m_die->setCursorCell(face); }
    std::optional<int> evidenceInView() const override;
    bool canFlip() const override { return false; }

protected:
    void draw(const Scene& scene) override;
    void followPuzzle(const std::optional<Puzzle>& before, Viewpoint& viewpoint) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refreshPicker();
    void changeChosenFace(Face face);
    /// The selected collector, if the die does not fit them.
    std::optional<Collector> failingCollector() const;
    void makeItFit();

    DieView* m_die = new DieView;
    FacePicker* m_picker = nullptr; ///< A read-only editor has none.
};

} // namespace lineup::app
