#pragma once

#include "gui/modes/page.h"
#include "gui/workspace/workspace.h"

#include <QActionGroup>

namespace lineup::app {

/// Every command of the window, with its name and keys.
struct Actions : PageActions {
    /// The window owns them, and their keys work even while its menus are hidden.
    explicit Actions(QWidget* window);

    QAction* savePicture;
    QAction* print;
    QAction* quit;

    QAction* copyPicture;
    QAction* pictureWithProof;
    QAction* paste;

    QActionGroup* tabs;
    QActionGroup* modes;
    QAction* hideAnswers;
    QAction* fullScreen;
    QAction* leaveFullScreen;
    QActionGroup* themes;
    QActionGroup* languages;

    QAction* showCollection;
    QAction* addToCollection;
    QAction* newSet;
    QAction* exportCollection;
    QAction* practiseCollection;
    QAction* icpcPackage;
    QAction* testlibPackage;

    QAction* manual;
    QAction* keys;
    QAction* about;
};

/// Keeps the checked actions and the preferences that they stand for in step.
void bindPreferences(const Actions& actions, Workspace& workspace);

} // namespace lineup::app
