#include "gui/editors/editor_factory.h"

#include "gui/editors/dice_editor.h"
#include "gui/editors/highlights_editor.h"
#include "gui/editors/path_editor.h"

#include <lineup/internal/table.h>

namespace lineup::app {
namespace {

template <typename Type>
Editor* newEditor(Access access) {
    return new Type(access);
}

} // namespace

Editor* makeEditor(Kind kind, Access access) {
    constexpr PerKind<Editor* (*)(Access)> factories{{
        {Kind::Path, newEditor<PathEditor>},
        {Kind::Highlights, newEditor<HighlightsEditor>},
        {Kind::Dice, newEditor<DiceEditor>},
    }};
    return factories[kind](access);
}

} // namespace lineup::app
