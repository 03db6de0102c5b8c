#pragma once

#include "gui/model/homework.h"
#include "gui/tools/worksheet/paper.h"

namespace lineup::app {

struct Worksheet {
    static constexpr int maxPuzzles = 200;

    Round lesson;
    bool withTitles = false;
    bool withKey = true;
    QPageSize::PageSizeId size = QPageSize::A4;

    /// The puzzles, and then the answer key from a new page.
    Paper layOut() const;
};

} // namespace lineup::app
