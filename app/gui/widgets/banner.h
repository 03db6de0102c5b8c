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
    bool isMistake = true; ///< If not, it is only a notice, and is not red.
};

/// A warning that stays in sight and blocks nothing. It is hidden while it has no message.
class Banner : public QWidget {
public:
    /// A narrow banner has its button under the message. Only a closable one can be dismissed.
    enum class Form : quint8 { Closable, Lasting, Narrow };

    Banner(const char* name, Form form);

    QString message() const { return m_label->text(); }
    bool isOffer() const { return m_apply && !m_isMistake; }
    void setWarning(const Warning& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QToolButton* m_remedy = nullptr;
    std::function<void()> m_apply;
    QPlainTextEdit* m_details = nullptr;
    bool m_isMistake = true;
};

} // namespace lineup::app
