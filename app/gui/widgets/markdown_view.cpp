#include "gui/widgets/markdown_view.h"

#include "gui/widgets/metrics.h"

#include <QTextBlock>
#include <QTextTable>

namespace lineup::app {

MarkdownView::MarkdownView(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(em(this));
}

/// Qt lays Markdown out with little spacing, and does not wrap code.
void MarkdownView::showMarkdown(const QString& text) {
    setMarkdown(text);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0 && block != document()->begin())
            format.setTopMargin(em(this));
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setBackground(palette().alternateBase());
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(em(this) / 4.0);
            format.setBottomMargin(em(this) / 2.0);
            table->setFormat(format);
        }
    }
}

} // namespace lineup::app
