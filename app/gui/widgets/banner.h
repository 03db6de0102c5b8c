#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

#include <functional>

namespace lineup::app {

struct Warning {
    QString message{};
    QString details{}; ///< A list that may be long, and scrolls.
    QString remedy{};  ///< The name of a button that calls `apply`.
    std::function<void()> apply{};
};

/// A warning that stays in sight and blocks nothing. It is hidden while it has no message.
class Banner : public QWidget {
public:
    Banner(const char* name, bool closable);

    QString message() const { return m_label->text(); }
    void setWarning(const Warning& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QToolButton* m_remedy = nullptr;
    std::function<void()> m_apply;
    QPlainTextEdit* m_details = nullptr;
};

} // namespace lineup::app
