#pragma once

#include "gui/tools/worksheet/paper.h"

#include <QLabel>

namespace lineup::app {

/// Shows a worksheet one page at a time.
class PagePreview : public QWidget {
public:
    PagePreview();

    /// Both show the page that has the title.
    void setPaper(Paper paper, const QString& title);
    void setTitle(const QString& title);
    const Paper& paper() const { return m_paper; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPage(int page);

    Paper m_paper;
    int m_page = 0;
    QWidget* m_canvas = new QWidget; ///< Keeps the room in which the page is painted.
    QLabel* m_position;
};

} // namespace lineup::app
