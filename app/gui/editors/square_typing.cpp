#include "gui/editors/square_typing.h"

#include <Qt>

namespace lineup::app {
namespace {

bool isSeparatorKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Comma || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

std::optional<SquareTyping::Step> SquareTyping::press(int key, Square cursor) {
    if (const std::optional<Square> onFile = Square::at(key - Qt::Key_A, cursor.rank())) {
        m_typed = Typed::File;
        return Step{.cursor = *onFile};
    }
    if (const std::optional<Square> onRank = Square::at(cursor.file(), key - Qt::Key_1)) {
        const bool completesName = m_typed == Typed::File;
        m_typed = completesName ? Typed::Square : Typed::Nothing;
        return Step{.cursor = *onRank, .picks = completesName};
    }
    // The space in "c4 c5" must not pick c4 again.
    if (m_typed == Typed::Square && isSeparatorKey(key))
        return Step{.cursor = cursor};
    reset();
    return std::nullopt;
}

} // namespace lineup::app
