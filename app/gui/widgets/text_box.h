#pragma once

#include <QPlainTextEdit>

namespace lineup::app {

/// A box of fixed-width text that asks for only three lines, and that Tab can leave.
class TextBox : public QPlainTextEdit {
public:
    TextBox(const char* name, const QString& accessibleName);

    static TextBox* readOnly(const char* name, const QString& accessibleName);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
};

} // namespace lineup::app
