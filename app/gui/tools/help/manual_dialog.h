#pragma once

#include <QDialog>
#include <QListWidget>

namespace lineup::app {

/// The manual in the language in use. The dialog deletes itself when it closes.
class ManualDialog : public QDialog {
public:
    /// A page is named by its file without the suffix, such as "keys".
    ManualDialog(const QString& page, QWidget* parent);

private:
    void listPages();
    void showPage(const QString& page);

    QListWidget* m_contents = new QListWidget;
};

} // namespace lineup::app
