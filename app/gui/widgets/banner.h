#pragma once

#include <QLabel>
#include <QPlainTextEdit>

namespace lineup::app {

/// A warning that stays in sight and blocks nothing. It is hidden while it has no message.
class Banner : public QWidget {
public:
    Banner(const char* name, bool closable);

    /// `details` is for a list that may be long, and scrolls.
    void setMessage(const QString& message, const QString& details = {});
    /// Keeps the message that is on show, if any, above the new one.
    void addMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QPlainTextEdit* m_details = nullptr;
};

} // namespace lineup::app
