#pragma once

#include "gui/model/document.h"
#include "gui/widgets/text_box.h"

#include <QElapsedTimer>
#include <QMimeData>

namespace lineup::app {

/// A document's puzzle as editable text. Undo uses the document's history, and not the box's own.
class PuzzleTextEdit : public TextBox {
    Q_OBJECT

public:
    explicit PuzzleTextEdit(Document& document);

    /// Shows the document's text, and marks its error.
    void refresh();
    /// Replaces the marked error, as one undo step.
    void replaceError(const QString& text);

signals:
    /// What was pasted or dropped is for importing, not for this box: a file, a collection or another kind.
    void importRequested(const QMimeData* data);

protected:
    bool event(QEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;

private:
    bool shouldInsert(const QMimeData& data) const;
    void commitTyping();
    void replaceDifference(qsizetype offset, QStringView before, QStringView after);
    void markError();

    Document& m_document;
    QString m_text;
    bool m_refreshing = false;
    Gesture m_typingGesture = Gesture::None;
    QElapsedTimer m_sinceKey;
};

} // namespace lineup::app
