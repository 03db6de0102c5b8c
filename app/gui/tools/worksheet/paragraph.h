#pragma once

#include <QTextLayout>

namespace lineup::app {

/// The size is in the units of `Paper`. On A4, ten points are 39 units.
struct PaperFont {
    int size = 0;
    bool isBold = false;
};
inline constexpr PaperFont bodyOnPaper{.size = 40, .isBold = false};
inline constexpr PaperFont boldOnPaper{.size = 40, .isBold = true};
inline constexpr PaperFont headingOnPaper{.size = 52, .isBold = true};

/// Text on paper. Its lines break in the same places on every device.
struct Paragraph {
    QString text;
    PaperFont font = bodyOnPaper;

    qreal heightFor(qreal width) const;
    void paint(QPainter& painter, const QRectF& rect) const;
};

} // namespace lineup::app
