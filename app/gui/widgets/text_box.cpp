#include "gui/widgets/text_box.h"

#include "gui/drawing/colours.h"

#include <QFontDatabase>

namespace lineup::app {

TextBox::TextBox(const char* name, const QString& accessibleName) {
    QFont font;
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::TypeWriter);
    setFont(font);
    setObjectName(name);
    setAccessibleName(accessibleName);
    setTabChangesFocus(true);
}

TextBox* TextBox::readOnly(const char* name, const QString& accessibleName) {
    auto* box = new TextBox(name, accessibleName);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return box;
}

void TextBox::showText(const QString& text, const QString& ifEmpty) {
    if (text == toPlainText() && ifEmpty == placeholderText())
        return;
    setPlaceholderText(ifEmpty);
    setPlainText(text);
}

void TextBox::mark(const QList<QTextCursor>& stretches) {
    QTextCharFormat format;
    QColor tint = rgbOf(Colour::Red);
    tint.setAlphaF(0.3F); // A translucent red suits both themes.
    format.setBackground(tint);
    format.setFontUnderline(true);
    QList<QTextEdit::ExtraSelection> marks;
    for (const QTextCursor& stretch : stretches)
        marks.append({stretch, format});
    setExtraSelections(marks);
}

QSize TextBox::minimumSizeHint() const {
    const int edges = 2 * (frameWidth() + static_cast<int>(document()->documentMargin()));
    const int threeLines = 3 * (fontMetrics().height() + 1);
    const int side = threeLines + edges + 1;
    return {side, side};
}

bool TextBox::event(QEvent* event) {
    // In a read-only box, Qt would leave Ctrl+C to the window's own Copy, even with text selected.
    if (event->type() == QEvent::ShortcutOverride && textCursor().hasSelection() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

} // namespace lineup::app
