#pragma once

#include "gui/widgets/metrics.h"

#include <QLabel>

// None of these labels reads its text as markup. `name` is the object name.
namespace lineup::app {

/// A label that is always one line high, so that a new text never changes the layout. Text too long for it
/// gets smaller, and then is cut short.
class LineLabel : public QLabel {
public:
    /// A heading is bold, and larger than the font that it inherits.
    enum class Role : quint8 { Text, Heading };

    explicit LineLabel(const char* name, const QString& text = {}, Role role = Role::Text);

    int textWidth() const { return QFontMetrics(fullFont()).horizontalAdvance(text()) + 2; }
    QSize sizeHint() const override { return {1, QFontMetrics(fullFont()).height() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont fullFont() const { return m_role == Role::Heading ? scaled(font(), 1.2, QFont::Bold) : font(); }

    Role m_role;
};

/// A label that wraps.
QLabel* plainLabel(const char* name, const QString& text = {});
/// The same in grey.
QLabel* quietLabel(const char* name, const QString& text = {});
/// A grey label that does not wrap.
QLabel* shortLabel(const char* name, const QString& text = {});
inline LineLabel* headingLabel(const char* name, const QString& text = {}) {
    return new LineLabel(name, text, LineLabel::Role::Heading);
}

} // namespace lineup::app
