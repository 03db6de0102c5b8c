#pragma once

#include <QPointer>
#include <QWidget>

namespace lineup::app {

/// Drops a double click's second click if the first one has put something else under the pointer, or has run
/// a command that must not repeat. Install it on the application.
class DoubleClickGuard : public QObject {
public:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QPointer<QWidget> m_pressed;
};

} // namespace lineup::app
