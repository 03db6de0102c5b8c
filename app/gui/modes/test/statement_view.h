#pragma once

#include <lineup/puzzle.h>

#include <QWidget>

namespace lineup::app {

/// The judge's statement, beside each sample as a picture and as text. The answer to sample N is in the box
/// named "sampleAnswerN".
QWidget* makeStatementView(Kind kind, const std::function<void(const Puzzle&)>& copy);

} // namespace lineup::app
