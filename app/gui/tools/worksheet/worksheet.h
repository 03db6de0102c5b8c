#pragma once

#include "gui/model/homework.h"
#include "gui/tools/worksheet/paper.h"

namespace lineup::app {

struct Worksheet {
    static constexpr int maxPuzzles = 200;

    Round lesson;
    bool withTitles = false;
    bool withRules = true;
    bool withKey = true;
    QPageSize::PageSizeId size = QPageSize::A4;

    /// The rules of each kind, the puzzles and the answer key, each from a new page.
    Paper layOut() const;
};

} // namespace lineup::app
