#include "gui/editors/dice_editor.h"

#include "gui/widgets/command.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <lineup/internal/face_verdicts.h>

namespace lineup::app {

DiceEditor::DiceEditor(Access access) : Editor(access) {
    if (!isEditable()) {
        arrange(m_die, nullptr);
        return;
    }
    m_picker = new FacePicker;
    m_die->showChosenFace();
    arrange(m_die, m_picker);
    connect(m_die, &DieView::cursorMoved, this, &DiceEditor::refreshPicker);
    connect(m_die, &DieView::cursorMoved, this, &Editor::pictureChanged);
    connect(m_picker, &FacePicker::picked, this, &DiceEditor::changeChosenFace);

    // The button lies in the corner of the picture, which has no hidden faces while the die does not fit.
    Command* fit = addCommand(this, "applyNearest", Text::tr("Make it fit"), [this] { makeItFit(); });
    fit->visibleIf([this] { return failingCollector().has_value(); });
    QBoxLayout* corner = column({spacer, row({spacer, fit})});
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    m_die->setLayout(corner);
}

std::optional<int> DiceEditor::evidenceInView() const {
    return isEditable() ? std::optional(m_die->cursorCell()) : std::nullopt;
}

void DiceEditor::draw(const Scene& scene) {
    m_die->setScene(std::get<DiceScene>(scene));
    refreshPicker();
    refreshCommands(this);
}

/// If Undo or typing changes only one face, that face is chosen, so that the change shows.
void DiceEditor::followPuzzle(const std::optional<Puzzle>& before, Viewpoint&) {
    if (!before || !shown<Dice>())
        return;
    QList<int> changed;
    for (int face = 0; face < Dice::faceCount; ++face) {
        if (std::get<Dice>(*before).faces().at(face) != shown<Dice>()->faces().at(face))
            changed << face;
    }
    if (changed.size() == 1)
        m_die->setCursorCell(changed.front());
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

std::optional<Collector> DiceEditor::failingCollector() const {
    if (!viewpoint().candidate || !shown<Dice>())
        return std::nullopt;
    const Collector collector = Dice::candidates.at(*viewpoint().candidate);
    return fits(*shown<Dice>(), collector) ? std::nullopt : std::optional(collector);
}

void DiceEditor::makeItFit() {
    const Dice nearest = nearestFit(*shown<Dice>(), failingCollector().value());
    m_die->setFocus();
    emit edited({nearest, Text::tr("making it fit")});
}

} // namespace lineup::app
