#pragma once

#include "gui/tools/worksheet/worksheet.h"

#include <QLabel>

namespace lineup::app {

/// Shows a worksheet one page at a time.
class PagePreview : public QWidget {
public:
    PagePreview();

    void setWorksheet(const Worksheet& worksheet);
    /// Also shows the page that has the title.
    void setTitle(const QString& title);
    const Paper& paper() const { return m_paper; }

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void showPage(int page);
    void paintPage();

    QPageLayout m_layout;
    Paper m_paper{QSizeF(1, 1)};
    int m_page = 0;
    QWidget* m_canvas = new QWidget;
    QLabel* m_position;
};

} // namespace lineup::app
