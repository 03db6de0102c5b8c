#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace lineup::app {

/// Two groups of controls side by side or, where they do not fit so, one under the other.
class WrappingRow : public QWidget {
public:
    /// The first group gets any spare width.
    WrappingRow(QLayout* first, QLayout* second);

    /// The width is that of both groups side by side.
    QSize sizeHint() const override;
    /// The width is that of the wider group.
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void wrapIfNarrow();

    QLayout* m_first;
    QLayout* m_second;
    QBoxLayout* m_groups;
};

} // namespace lineup::app
