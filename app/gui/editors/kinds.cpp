#include "gui/editors/editor.h"

#include <lineup/internal/table.h>

namespace lineup::app {

Editor* makeEditor(Kind kind, bool readOnly) {
    constexpr PerKind<Editor* (*)(bool)> makers{{
        {Kind::Path, makePathEditor},
        {Kind::Highlights, makeHighlightsEditor},
        {Kind::Dice, makeDiceEditor},
    }};
    return makers[kind](readOnly);
}

} // namespace lineup::app
