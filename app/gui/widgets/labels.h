#pragma once

#include "gui/widgets/metrics.h"

#include <QLabel>
#include <QTextOption>

// None of these labels reads its text as markup. `name` is the object name.
namespace lineup::app {

/// A label that keeps its height, so that a new text does not change the layout. A long text wraps if the
/// label is high enough, and gets a little smaller if it must. Only if that is not enough does the label ask
/// for more height. The text is never cut short.
class LineLabel : public QLabel {
public:
    /// A heading is bold, and larger than the font that it inherits.
    enum class Role : quint8 { Text, Heading };

    explicit LineLabel(const char* name, const QString& text = {}, Role role = Role::Text);

    int textWidth() const { return QFontMetrics(fullFont()).horizontalAdvance(text()) + 2; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont fullFont() const { return m_role == Role::Heading ? scaled(font(), 1.2, QFont::Bold) : font(); }
    int lineHeight() const { return QFontMetrics(fullFont()).height() + 2; }
    QFont shrunkFont(qreal factor) const { return scaled(fullFont(), factor, fullFont().weight()); }
    /// The largest font in which the text fits the label.
    QFont fittingFont() const;
    QTextOption textOption() const;
    int wrappedHeight(const QFont& font, int width) const;

    Role m_role;
};

/// A grey label such as "3 of 12". It keeps room for its longest text, so that its neighbours stay still.
class PositionLabel : public QLabel {
public:
    explicit PositionLabel(const char* name);

    void setLongestText(const QString& text);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QString m_longestText;
};

/// A label that wraps.
QLabel* plainLabel(const char* name, const QString& text = {});
/// The same in grey.
QLabel* quietLabel(const char* name, const QString& text = {});
/// A label that wraps, and that a very long word, such as a file's name, does not make wider.
QLabel* narrowLabel(const char* name);
/// A grey label that does not wrap.
QLabel* shortLabel(const char* name, const QString& text = {});
inline LineLabel* headingLabel(const char* name, const QString& text = {}) {
    return new LineLabel(name, text, LineLabel::Role::Heading);
}

} // namespace lineup::app
