#pragma once

#include <QListWidget>

namespace lineup::app {

/// Lines of text, each with a check box. A click anywhere on a line ticks it.
class CheckList : public QListWidget {
public:
    CheckList(const char* name, const QString& accessibleName, const QStringList& lines);

    QList<int> tickedRows() const;
    /// Keeps the button disabled while nothing is ticked.
    void enableIfTicked(QWidget* button) const;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace lineup::app
