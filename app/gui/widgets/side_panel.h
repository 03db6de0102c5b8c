#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace lineup::app {

/// A column beside the tabs, with a heading and a button that closes it.
class SidePanel : public QWidget {
    Q_OBJECT

signals:
    void closeRequested();

protected:
    SidePanel(const char* name, const QString& title);

    QVBoxLayout* column() const { return m_column; }

private:
    QVBoxLayout* m_column = new QVBoxLayout(this);
};

} // namespace lineup::app
