#pragma once

#include "gui/tools/worksheet/paper.h"
#include "gui/workspace/collection.h"

#include <QPageLayout>

namespace lineup::app {

struct Worksheet {
    static constexpr int maxPuzzles = 200;

    QString title;
    Entries entries;
    bool withKey = true;
    QPageSize::PageSizeId size = QPageSize::A4;

    QPageLayout pageLayout() const;
    /// The rules of each kind, the puzzles and, from a new page, the answer key.
    Paper layOut() const;
    QByteArray toPdf() const;
};

} // namespace lineup::app
