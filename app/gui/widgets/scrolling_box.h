#pragma once

#include <QScrollArea>

namespace lineup::app {

/// Shows its content whole where there is room, and otherwise scrolls it up and down. The box has no frame,
/// and is never narrower than the content needs.
class ScrollingBox : public QScrollArea {
public:
    explicit ScrollingBox(QWidget* content);

    /// The height is what the content needs at the present width.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    /// The width that the frame and the scroll bar can take from the content.
    int widthOfEdges() const;
};

} // namespace lineup::app
