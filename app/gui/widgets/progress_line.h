#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

#include <functional>

namespace lineup::app {

/// The progress of background work, with a Cancel button. Work that ends quickly is never shown.
class ProgressLine : public QWidget {
public:
    ProgressLine();

    void start(const QString& text, const std::function<void()>& cancel);
    void setPercent(int percent);
    void finish();

private:
    QLabel* m_label;
    QProgressBar* m_bar = new QProgressBar;
    QTimer* m_delay = new QTimer(this);
    std::function<void()> m_cancel = [] {};
};

} // namespace lineup::app
