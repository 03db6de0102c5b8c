#pragma once

#include "gui/editors/die_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/face_picker.h"

namespace lineup::app {

class DiceEditor : public Editor {
public:
    explicit DiceEditor(bool readOnly);

    bool canFlip() const override { return false; }

protected:
    void draw(const Scene& scene) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(Face face);
    void showChosenFace();

    DieView* m_die;
    FacePicker* m_picker = new FacePicker;
};

} // namespace lineup::app
