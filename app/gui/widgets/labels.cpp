#include "gui/widgets/labels.h"

namespace lineup::app {

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A long word, such as a file's path, must not force the window wider.
    label->setMinimumWidth(1);
    return label;
}

QLabel* quietLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* shortLabel(const char* name, const QString& text) {
    QLabel* label = quietLabel(name, text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

} // namespace lineup::app
