#pragma once

#include "random_use/step.h"

#include <lineup/internal/random.h>

#include <QMainWindow>
#include <QMap>

namespace lineup::test {

/// Looks at the screen and picks the next step, preferring what has been tried least.
class Chooser {
public:
    explicit Chooser(quint64 seed);

    Step next(const QMainWindow& window);

private:
    /// A kind of step, and how often it is chosen.
    struct Option {
        Step (Chooser::*choose)();
        int weight;
    };

    Step click();
    Step doubleClick();
    Step drag();
    Step holdOrReleaseButton();
    Step hover();
    Step turnWheel();
    Step pressKey();
    Step pressShortcut();
    Step undo();
    Step type();
    Step fillField();
    Step paste();
    Step openFile();
    Step chooseCommand();
    Step changeSetting();
    Step changeDesktop();
    Step wait();

    const Option& pickOption();
    Step answerSystemDialog();
    Step pressOrHold(const QString& keys);
    /// `verb`, a target and a point on it.
    Step aim(const QString& verb);
    QWidget* pickLargeTarget(const QList<QWidget*>& targets);
    QWidget* pickRareTarget(const QList<QWidget*>& targets);
    QStringList anyPoint();
    QString leastTried(const QStringList& names);

    Random m_random;
    QList<Option> m_options;
    const QMainWindow* m_window = nullptr;
    QMap<QString, int> m_tries;
    QStringList m_shortcuts; ///< Of every command seen so far, whether it is in sight now or not.
};

} // namespace lineup::test
