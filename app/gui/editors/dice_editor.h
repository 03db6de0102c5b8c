#pragma once

#include "gui/editors/die_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/face_picker.h"

namespace lineup::app {

/// The die, above the options for its chosen face.
class DiceEditor : public Editor {
public:
    explicit DiceEditor(Access access);

    bool canFlip() const override { return false; }

protected:
    void draw(const Scene& scene) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refreshPicker();
    void changeChosenFace(Face face);

    DieView* m_die = new DieView;
    FacePicker* m_picker = nullptr; ///< A read-only editor has none.
};

} // namespace lineup::app
