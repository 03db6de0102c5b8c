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
    connect(m_picker, &FacePicker::activated, this, &DiceEditor::pick);
}

void DiceEditor::draw(const Scene& scene) {
    if (const auto* dice = std::get_if<DiceScene>(&scene))
        m_die->setScene(*dice);
    showChosenFace();
}

void DiceEditor::keyPressEvent(QKeyEvent* event) {
    const auto option = FacePicker::cellForKey(latinKey(*event));
    if (option && isPlainKey(*event) && !isReadOnly())
        pick(*option);
    else
        Editor::keyPressEvent(event);
}

void DiceEditor::pick(int option) {
    const Dice changed = m_die->scene().dice.withFace(m_die->cursorCell(), m_picker->faceWith(option));
    emit edited({changed, Text::tr("changing a face")});
}

void DiceEditor::showChosenFace() {
    m_picker->setFace(m_die->scene().dice.faces().at(m_die->cursorCell()));
}

} // namespace lineup::app
