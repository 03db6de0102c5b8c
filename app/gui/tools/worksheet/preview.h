#pragma once

#include "gui/tools/worksheet/worksheet.h"

#include <QLabel>

namespace lineup::app {

/// Shows a worksheet one page at a time.
class Preview : public QWidget {
public:
    Preview();

    void setWorksheet(const Worksheet& worksheet);
    /// Turns to the page that has it.
    void setTitle(const QString& title);
    const Paper& paper() const { return m_paper; }

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void turnTo(int page);
    void paintSheet();

    QPageLayout m_layout;
    Paper m_paper{QSizeF(1, 1)};
    int m_page = 0;
    QWidget* m_sheet = new QWidget;
    QLabel* m_position;
    QAction* m_previous;
    QAction* m_next;
};

} // namespace lineup::app
