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

/// The Collection button keeps only its icon where its word would make the bar wrap.
class TopBar : public QWidget {
public:
    TopBar(WrappingRow* groups, QToolButton* collection) : m_groups(groups), m_collection(collection) {
        setLayout(row({groups}));
        layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(this) / 3));
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        const int others = m_groups->sizeHint().width() - m_collection->sizeHint().width();
        const int iconAndMargins = 3 * em(this);
        const int labelled = fontMetrics().horizontalAdvance(m_collection->text()) + iconAndMargins;
        const bool hasRoom = others + labelled <= m_groups->width();
        m_collection->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }

private:
    WrappingRow* m_groups;
    QToolButton* m_collection;
};

} // namespace

QWidget* makeTopBar(const TopBarCommands& commands, QWidget* slideShow) {
    QWidget* tabs = segmentedControl("tabs", Text::tr("Puzzles"), commands.kinds);
    QWidget* modes = segmentedControl("modes", Text::tr("Mode"), commands.modes);
    QToolButton* collection = buttonFor(commands.showCollection);
    collection->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    collection->setAutoRaise(false);

    auto* groups = new WrappingRow(row({tabs, spacer, slideShow, spacer}),
                                   row({modes, spacer, collection, makeFullScreenButtons(commands)}));
    return new TopBar(groups, collection);
}

} // namespace lineup::app
