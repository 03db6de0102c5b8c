#pragma once

#include <QObject>

namespace lineup::app {

/// How the parts of the window tell the user something, without knowing where it is shown.
class Messenger : public QObject {
    Q_OBJECT

public:
    /// Quiet news, which also withdraws the last warning.
    void note(const QString& message) { emit noted(message); }
    void warn(const QString& message, const QString& details = {}) { emit warned(message, details); }

signals:
    void noted(const QString& message);
    void warned(const QString& message, const QString& details);
};

} // namespace lineup::app
