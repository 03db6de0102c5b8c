#include "gui/editors/dice_editor.h"

#include "gui/widgets/keys.h"
#include "presentation/text.h"

namespace lineup::app {

DiceEditor::DiceEditor(bool readOnly) : Editor(readOnly), m_die(new DieView(!readOnly)) {
    arrange(m_die, m_picker);
    if (readOnly) {
        m_picker->hide();
        return;
    }
    connect(m_die, &DieView::cursorMoved, this, &DiceEditor::showChosenFace);
    connect(m_picker, &FacePicker::picked, this, &DiceEditor::pick);
}

void DiceEditor::draw(const Scene& scene) {
    if (const auto* dice = std::get_if<DiceScene>(&scene))
        m_die->setScene(*dice);
    showChosenFace();
}

void DiceEditor::keyPressEvent(QKeyEvent* event) {
    if (isReadOnly() || !isPlainKey(*event) || !m_picker->pickByKey(latinKey(*event)))
        Editor::keyPressEvent(event);
}

void DiceEditor::pick(Face face) {
    emit edited({m_die->scene().dice.withFace(m_die->cursorCell(), face), Text::tr("changing a face")});
}

void DiceEditor::showChosenFace() {
    m_picker->setFace(m_die->scene().dice.faces().at(m_die->cursorCell()));
}

} // namespace lineup::app
