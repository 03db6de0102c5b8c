#include "gui/widgets/parts.h"

#include <QApplication>
#include <QFontDatabase>

namespace lineup::app {
namespace {

class ReadOnlyTextBox : public QPlainTextEdit {
protected:
    /// Qt leaves Ctrl+C to the window's own Copy, even when text is selected here.
    bool event(QEvent* event) override {
        const bool copies = event->type() == QEvent::ShortcutOverride &&
                            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy);
        if (!copies || !textCursor().hasSelection())
            return QPlainTextEdit::event(event);
        event->accept();
        return true;
    }
};

} // namespace

QFont scaled(QFont font, qreal factor, QFont::Weight weight) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A long word, such as a file's path, must not force the window wider.
    label->setMinimumWidth(1);
    return label;
}

QLabel* quietLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setFont(scaled(QApplication::font(), 1.2, QFont::Bold));
    return label;
}

QLabel* shortLabel(const char* name, const QString& text) {
    QLabel* label = quietLabel(name, text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

void setUpTextBox(QPlainTextEdit* box, const char* name, const QString& accessibleName) {
    QFont font = QApplication::font();
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::TypeWriter);
    box->setFont(font);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setTabChangesFocus(true);
    box->setMinimumSize(3 * em(box), 3 * em(box));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QPlainTextEdit* readOnlyTextBox(const char* name, const QString& accessibleName) {
    auto* box = new ReadOnlyTextBox;
    setUpTextBox(box, name, accessibleName);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return box;
}

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

QAction* makeAction(QObject* owner, const char* name, const QString& text, Symbol symbol) {
    QAction* action = makeAction(owner, name, text);
    action->setIcon(iconOf(symbol));
    return action;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(em(button), em(button)));
    button->setMinimumHeight(em(button) * 7 / 4);
    return button;
}

} // namespace lineup::app
