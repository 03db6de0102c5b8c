#include "gui/widgets/check_list.h"

#include <QMouseEvent>

namespace lineup::app {

CheckList::CheckList(const char* name, const QString& accessibleName, const QStringList& lines) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    for (const QString& line : lines)
        (new QListWidgetItem(line, this))->setCheckState(Qt::Unchecked);
}

QList<int> CheckList::tickedRows() const {
    QList<int> rows;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            rows << row;
    }
    return rows;
}

void CheckList::enableIfTicked(QWidget* button) const {
    button->setEnabled(!tickedRows().isEmpty());
    connect(this, &QListWidget::itemChanged, button,
            [this, button] { button->setEnabled(!tickedRows().isEmpty()); });
}

void CheckList::mouseReleaseEvent(QMouseEvent* event) {
    QListWidgetItem* clicked = itemAt(event->position().toPoint());
    const bool wasTicked = clicked && clicked->checkState() == Qt::Checked;
    QListWidget::mouseReleaseEvent(event);
    if (clicked && event->button() == Qt::LeftButton)
        clicked->setCheckState(wasTicked ? Qt::Unchecked : Qt::Checked);
}

} // namespace lineup::app
