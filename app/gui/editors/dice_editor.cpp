#include "gui/editors/die_view.h"
#include "gui/editors/editor.h"
#include "gui/editors/face_picker.h"
#include "gui/widgets/keys.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

class DiceEditor : public Editor {
public:
    explicit DiceEditor(bool readOnly) : m_readOnly(readOnly), m_die(new DieView(!readOnly)) {
        arrange(m_die, m_picker);
        if (readOnly) {
            m_picker->hide();
            return;
        }
        connect(m_die, &DieView::cursorMoved, this, &DiceEditor::showChosenFace);
        connect(m_picker, &FacePicker::picked, this, &DiceEditor::pick);
    }

    bool canFlip() const override { return false; }

protected:
    void draw(const Scene& scene) override {
        if (const auto* dice = std::get_if<DiceScene>(&scene))
            m_die->setScene(*dice);
        showChosenFace();
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (m_readOnly || !isPlainKey(*event) || !m_picker->pickByKey(latinKey(*event)))
            Editor::keyPressEvent(event);
    }

private:
    void pick(Face face) {
        emit edited({m_die->scene().dice.withFace(m_die->cursorCell(), face), Text::tr("changing a face")});
    }

    void showChosenFace() { m_picker->setFace(m_die->scene().dice.faces().at(m_die->cursorCell())); }

    bool m_readOnly;
    DieView* m_die;
    FacePicker* m_picker = new FacePicker;
};

} // namespace

Editor* makeDiceEditor(bool readOnly) {
    return new DiceEditor(readOnly);
}

} // namespace lineup::app
