#pragma once

#include "gui/model/classes.h"

class QWidget;

namespace lineup::app {

/// Something about a class that Lineup cannot decide, with the two answers that the coach can give.
struct ClassQuestion {
    struct Reply {
        QString text{};
        std::function<void()> give{};
    };

    QStringList sentences{};        ///< The first is the title.
    std::array<Reply, 2> replies{}; ///< One with no text is not offered.
};

/// The question to ask next. Who is who comes before the marks, since those depend on it. A reply may open a
/// dialog over `parent`.
std::optional<ClassQuestion> nextQuestionAbout(Classes& classes, QWidget* parent);

} // namespace lineup::app
