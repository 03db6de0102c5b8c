#include "gui/editors/dice_editor.h"
#include "gui/editors/highlights_editor.h"
#include "gui/editors/path_editor.h"

#include <lineup/internal/table.h>

namespace lineup::app {

Editor* makeEditor(Kind kind, bool readOnly) {
    constexpr PerKind<Editor* (*)(bool)> makers{{
        {Kind::Path, [](bool fixed) -> Editor* { return new PathEditor(fixed); }},
        {Kind::Highlights, [](bool fixed) -> Editor* { return new HighlightsEditor(fixed); }},
        {Kind::Dice, [](bool fixed) -> Editor* { return new DiceEditor(fixed); }},
    }};
    return makers[kind](readOnly);
}

} // namespace lineup::app
