#pragma once

#include "io/writing.h"
#include "judge/submissions.h"

namespace lineup::app {

/// A text file for each pupil: a collection of the puzzles that they fail on, with all else in comments.
FolderContents feedbackFiles(const Submissions& submissions);

} // namespace lineup::app
