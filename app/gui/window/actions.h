#pragma once

#include "gui/modes/page.h"
#include "gui/workspace/workspace.h"

#include <QActionGroup>

namespace lineup::app {

/// Every command of the window, with its name and keys.
struct Actions : PageActions {
    /// The window owns them, and their keys work even while its menus are hidden.
    explicit Actions(QWidget* window);

    QAction* importFiles;
    QAction* exportPuzzle;
    QAction* savePicture;
    QAction* print;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* copyPicture;
    QAction* pictureWithProof;
    QAction* paste;
    QAction* clear;

    QActionGroup* tabs;
    QAction* flip;
    QAction* hideAnswers;
    QAction* fullScreen;
    QAction* leaveFullScreen;
    QActionGroup* themes;
    QActionGroup* languages;

    QAction* showCollection;
    QAction* addToCollection;
    QAction* exportCollection;
    QAction* practiseCollection;
    QAction* practice;
    QAction* testProgram;

    QAction* manual;
    QAction* keys;
    QAction* about;
};

/// Keeps the checked actions and the preferences that they stand for in step.
void bindPreferences(const Actions& actions, Workspace& workspace);

} // namespace lineup::app
