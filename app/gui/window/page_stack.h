#pragma once

#include "gui/modes/page.h"
#include "gui/tools/import_export/importer.h"
#include "gui/widgets/scrolling_box.h"

namespace lineup::app {

/// Shows the page for the workspace's screen and kind. A page is made when it is first needed.
/// As a last resort, a page that is too high for the window scrolls.
class PageStack : public ScrollingBox {
public:
    PageStack(Workspace& workspace, const PageCommands& commands, Importer& importer, Exporter& exporter);

    /// Switches to the right page, and refreshes it. The other pages do nothing.
    void refresh();
    Page& page() const { return *m_shown; }

    /// The picture on show, for a file or the clipboard.
    Scene picture() const;

    /// Moves the focus to the page, unless it is there already.
    void focusPage() const;
    /// Moves the focus to the page's text, and unfolds the text if need be.
    void focusText() const;

    QSize sizeHint() const override { return minimumSizeHint(); }
    /// The width at which the page has folded all that it can.
    QSize minimumSizeHint() const override;
    /// The width at which the page has folded only its text.
    int widthOfTwoColumns() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The width that a page of this width would take in the window's own font. A large window enlarges the
    /// page's font, and that must not keep the window from getting smaller again.
    int unscaledWidthFor(int pageWidth) const;
    Page* pageForWorkspace();
    Page* makePage();

    Workspace& m_workspace;
    const PageCommands& m_commands;
    Importer& m_importer;
    Exporter& m_exporter;
    /// The parent of the other pages. It is outside the window, so a screen reader cannot find their answers.
    QWidget m_inactivePages;
    Table<allScreens, PerKind<Page*>> m_pages;
    Page* m_shown = nullptr;
};

} // namespace lineup::app
