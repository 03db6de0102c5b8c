#pragma once

#include "support/user.h"

#include <QSet>

// Each function describes the first fault that it finds, or returns an empty string.
namespace lineup::test {

/// The picture and the text must show one puzzle, and the lineup and the answer must be the reference's for
/// it. In Practice, a puzzle that is still to be answered must give nothing away.
QString faultInAnswers(const User& user);

/// What the page gives away about any candidate but these.
QString leakBeyond(const QSet<int>& revealed, const User& user);

} // namespace lineup::test
