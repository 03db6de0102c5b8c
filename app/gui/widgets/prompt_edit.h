#pragma once

#include <QLineEdit>

namespace lineup::app {

/// A field whose placeholder is never cut short: where the full prompt does not fit, it shows the brief one.
class PromptEdit : public QLineEdit {
public:
    PromptEdit(QString fullPrompt, QString briefPrompt);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int widthFor(const QString& prompt) const;

    QString m_fullPrompt;
    QString m_briefPrompt;
};

} // namespace lineup::app
