#pragma once

#include <QPlainTextEdit>

namespace lineup::app {

/// A box of fixed-width text that needs only three lines, and that Tab can leave.
class TextBox : public QPlainTextEdit {
public:
    TextBox(const char* name, const QString& accessibleName);

    static TextBox* readOnly(const char* name, const QString& accessibleName);

    /// The same text again leaves the selection and the scrolling as they are.
    void showText(const QString& text, const QString& ifEmpty = {});

    /// Marks these stretches of the text as mistakes, in place of any earlier marks.
    void mark(const QList<QTextCursor>& stretches);

    QSize sizeHint() const override { return minimumSizeHint() + QSize(0, fontMetrics().height()); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
};

} // namespace lineup::app
