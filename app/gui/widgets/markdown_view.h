#pragma once

#include <QTextBrowser>

namespace lineup::app {

/// Shows Lineup's own Markdown, never a user's.
class MarkdownView : public QTextBrowser {
public:
    MarkdownView(const char* name, const QString& accessibleName);

    void showMarkdown(const QString& text);
};

} // namespace lineup::app
