#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>
#include <QToolButton>

#include <functional>

namespace lineup::app {

struct Warning {
    QString message{};
    QString details{}; ///< A list that may be long, and scrolls.
    QString remedy{};  ///< The name of a button that calls `apply`.
    std::function<void()> apply{};
    bool isMistake = true; ///< If not, the warning is only a notice, and is not red.
};

/// A warning that stays in sight and blocks nothing. The banner is hidden while it has no message.
class Banner : public QWidget {
public:
    /// Only a closable banner can be dismissed.
    enum class Form : quint8 { Closable, Lasting };

    Banner(const char* name, Form form);

    QString message() const { return m_label->text(); }
    /// Whether this is a notice with a button, such as "Read as a path".
    bool isOffer() const { return m_apply && !m_isMistake; }
    void setWarning(const Warning& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void applyRemedy() const;
    void setDetails(const QString& details);
    void showMoreDetails();

    QLabel* m_label;
    QToolButton* m_remedy = nullptr;
    std::function<void()> m_apply;
    bool m_isMistake = true;

    QPlainTextEdit* m_details = nullptr; ///< Made when it is first needed.
    QStringList m_pendingDetails;        ///< The lines that are not in the box yet.
    QTimer m_detailsTimer;
};

} // namespace lineup::app
