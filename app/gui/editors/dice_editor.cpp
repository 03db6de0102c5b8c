#include "gui/editors/dice_editor.h"

#include "gui/widgets/keys.h"
#include "presentation/text.h"

namespace lineup::app {

DiceEditor::DiceEditor(Access access) : Editor(access) {
    if (isEditable()) {
        m_picker = new FacePicker;
        m_die->showChosenFace();
        connect(m_die, &DieView::cursorMoved, this, &DiceEditor::refreshPicker);
        connect(m_picker, &FacePicker::picked, this, &DiceEditor::changeChosenFace);
    }
    arrange(m_die, m_picker);
}

void DiceEditor::draw(const Scene& scene) {
    m_die->setScene(std::get<DiceScene>(scene));
    refreshPicker();
}

void DiceEditor::keyPressEvent(QKeyEvent* event) {
    if (!m_picker || !isPlainKey(*event)) {
        Editor::keyPressEvent(event);
        return;
    }
    const bool isOption = m_picker->pickByKey(latinKey(*event));
    event->setAccepted(isOption);
}

void DiceEditor::refreshPicker() {
    if (m_picker)
        m_picker->setFace(m_die->scene().dice.faces().at(m_die->cursorCell()));
}

void DiceEditor::changeChosenFace(Face face) {
    emit edited({m_die->scene().dice.withFace(m_die->cursorCell(), face), Text::tr("changing a face")});
}

} // namespace lineup::app
