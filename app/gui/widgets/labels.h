#pragma once

#include "gui/widgets/line_label.h"

// None of these labels reads its text as markup. `name` is the object name.
namespace lineup::app {

/// A label that wraps.
QLabel* plainLabel(const char* name, const QString& text = {});
/// The same in grey.
QLabel* quietLabel(const char* name, const QString& text = {});
/// A grey label that does not wrap.
QLabel* shortLabel(const char* name, const QString& text = {});
inline LineLabel* headingLabel(const char* name, const QString& text = {}) {
    return new LineLabel(name, text, true);
}

} // namespace lineup::app
