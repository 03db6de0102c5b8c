#pragma once

#include "random_use/checks.h"
#include "random_use/devices.h"
#include "random_use/step.h"

#include <QDeadlineTimer>
#include <QQueue>

namespace lineup::test {

/// Turns steps into single events, and plays the part of the window manager. A step whose target is not on
/// the screen does nothing, so a list of steps still runs with some of them left out.
class Player {
public:
    Player(User& user, Checks& checks) : m_user(user), m_checks(checks) {}

    void begin(const Step& step);
    bool isInStep() const { return !m_events.isEmpty(); }
    bool isWaiting() const {
        return hasQueuedInput() || !m_pause.hasExpired() || m_user.window()->isImporting();
    }
    void sendNextEvent();

    /// Starts Lineup again if it has quit, and activates the window in front. False if there was no need.
    bool manageWindows();

private:
    using Arguments = QStringList;

    // A TARGET is a name from `targetName`. X and Y are in percent of its size. HOW is described at
    // `pressButton`.
    void click(const Arguments& arguments);          ///< click TARGET X Y [HOW]
    void doubleClick(const Arguments& arguments);    ///< double-click TARGET X Y
    void drag(const Arguments& arguments);           ///< drag TARGET X Y TO_X TO_Y [HOW]
    void startDrag(const Arguments& arguments);      ///< start-drag, like drag, keeps the button down
    void release(const Arguments& arguments);        ///< release
    void hover(const Arguments& arguments);          ///< hover TARGET X Y
    void turnWheel(const Arguments& arguments);      ///< wheel TARGET X Y NOTCHES
    void holdKey(const Arguments& arguments);        ///< key KEYS, or hold KEYS REPEATS
    void type(const Arguments& arguments);           ///< type TEXT
    void fill(const Arguments& arguments);           ///< fill TARGET TEXT, and presses Enter
    void paste(const Arguments& arguments);          ///< paste TEXT
    void dropText(const Arguments& arguments);       ///< drop-text TEXT
    void dropFile(const Arguments& arguments);       ///< drop-file FILE
    void launchWith(const Arguments& arguments);     ///< launch-with FILE
    void chooseFromMenu(const Arguments& arguments); ///< menu PLACE..., counting each menu's items from 0
    void chooseFile(const Arguments& arguments);     ///< choose-file FILE, in the dialog that is open
    void resize(const Arguments& arguments);         ///< resize WIDTH HEIGHT
    void close(const Arguments& arguments);          ///< close, the window in front
    void switchWindow(const Arguments& arguments);   ///< switch-window
    void useKeyboard(const Arguments& arguments);    ///< keyboard x11, or keyboard windows
    void restart(const Arguments& arguments);        ///< restart
    void wait(const Arguments& arguments);           ///< wait MILLISECONDS

    /// Queues a move to the point that the arguments start with: TARGET X Y. Does nothing, and returns false,
    /// if there is no such target.
    bool approach(const Arguments& arguments);
    void pressButton(const QString& how = {}, Press which = Press::First);
    void drop(const QMimeData& data) const;

    User& m_user;
    Checks& m_checks;
    Mouse m_mouse;
    QQueue<std::function<void()>> m_events;
    QDeadlineTimer m_pause;
};

} // namespace lineup::test
