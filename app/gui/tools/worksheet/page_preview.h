#pragma once

#include "gui/tools/worksheet/paper.h"

#include <QWidget>

namespace lineup::app {

/// One page, as large as the widget has room for.
class PagePreview : public QWidget {
public:
    /// The paper must outlive the preview.
    explicit PagePreview(const Paper& paper);

    /// Pages are counted from 0. Call this whenever the paper changes, too.
    void showPage(int page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Paper& m_paper;
    int m_page = 0;
};

} // namespace lineup::app
