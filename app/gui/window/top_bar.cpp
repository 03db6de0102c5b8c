#include "gui/window/top_bar.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/wrapping_row.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// Full screen has no menus, so the bar gets the two commands that a teacher needs there.
QWidget* makeFullScreenButtons(const TopBarCommands& commands) {
    QWidget* buttons = widgetWith(row({commands.hideAnswers, commands.leaveFullScreen}));
    buttons->hide();
    const QAction* leave = commands.leaveFullScreen;
    const auto followLeave = [buttons, leave] { buttons->setVisible(leave->isVisible()); };
    // Queued, so that the Collection button is gone first, and the bar never needs room for both.
    QObject::connect(leave, &QAction::visibleChanged, buttons, followLeave, Qt::QueuedConnection);
    return buttons;
}

} // namespace

QWidget* makeTopBar(const TopBarCommands& commands, QWidget* slideShow) {
    QWidget* tabs = segmentedControl("tabs", Text::tr("Puzzles"), commands.kinds);
    QWidget* modes = segmentedControl("modes", Text::tr("Mode"), commands.modes);
    QToolButton* collection = buttonFor(commands.showCollection);
    collection->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    collection->setAutoRaise(false);

    auto* groups = new WrappingRow(row({tabs, spacer, slideShow, spacer}),
                                   row({modes, spacer, collection, makeFullScreenButtons(commands)}));
    QWidget* bar = widgetWith(row({groups}));
    bar->layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(bar) / 3));
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace lineup::app
