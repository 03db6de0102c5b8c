#pragma once

#include <QLabel>

namespace lineup::app {

/// A label that is always one line high, so that a new text never changes the layout. Text too long for it
/// gets smaller, and then is cut short.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const char* name, const QString& text = {});

    QSize sizeHint() const override { return {1, fontMetrics().height() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lineup::app
