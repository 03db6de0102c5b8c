#pragma once

#include <QAction>
#include <QWidget>

namespace lineup::app {

struct TopBarCommands {
    QList<QAction*> kinds;
    QList<QAction*> modes;
    QAction* showCollection = nullptr;
    QAction* hideAnswers = nullptr;
    QAction* leaveFullScreen = nullptr;
};

/// The bar that says where the user is: the puzzle on the left, and the mode on the right.
QWidget* makeTopBar(const TopBarCommands& commands, QWidget* slideShow);

} // namespace lineup::app
