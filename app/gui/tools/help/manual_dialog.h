#pragma once

#include <lineup/puzzle.h>

#include <QDialog>

namespace lineup::app {

/// The manual, in the language in use: a list of its pages beside the open one.
class ManualDialog : public QDialog {
public:
    /// `page` is a file's name without its ending, such as "keys".
    ManualDialog(const QString& page, QWidget* parent);
};

/// Opens "How this puzzle works".
void showRules(QWidget* parent, Kind kind);
void showAbout(QWidget* parent);

} // namespace lineup::app
