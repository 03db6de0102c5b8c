#pragma once

#include <lineup/internal/generate.h>

#include <QStringList>

namespace lineup::app {

/// What there is to say about a kind of puzzle.
struct KindWords {
    QString title;
    QString question;
    QString howToEdit;
    QString nobodyFits;
    QStringList rules; ///< "How this puzzle works", a paragraph each.
};

KindWords wordsFor(Kind kind);

QString nameOf(Level level);

} // namespace lineup::app
