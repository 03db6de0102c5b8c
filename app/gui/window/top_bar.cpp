#include "gui/window/top_bar.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"

namespace lineup::app {

QWidget* makeTopBar(const TopBarCommands& commands, QWidget* slideShow) {
    QToolButton* collection = buttonFor(commands.showCollection);
    collection->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    collection->setAutoRaise(false);

    // Full screen has no menus, so the bar gets the two commands that a teacher needs there.
    QWidget* fullScreenButtons = widgetWith(row({commands.hideAnswers, commands.leaveFullScreen}));
    fullScreenButtons->hide();
    const QAction* leave = commands.leaveFullScreen;
    // Queued, so that the Collection button is gone first, and the bar never needs room for both.
    QObject::connect(
        leave, &QAction::visibleChanged, fullScreenButtons,
        [=] { fullScreenButtons->setVisible(leave->isVisible()); }, Qt::QueuedConnection);

    QWidget* bar = widgetWith(row({segmentedControl("tabs", Text::tr("Puzzles"), commands.kinds),
                                   {},
                                   slideShow,
                                   {},
                                   segmentedControl("modes", Text::tr("Mode"), commands.modes),
                                   collection,
                                   fullScreenButtons}));
    bar->layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(bar) / 3));
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace lineup::app
