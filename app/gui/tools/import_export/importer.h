#pragma once

#include "gui/model/workspace.h"
#include "gui/tools/import_export/import_result.h"
#include "gui/widgets/message_area.h"

#include <QMimeData>
#include <QWidget>

namespace lineup::app {

/// Imports puzzles from files and the clipboard. A failed import changes nothing. A source file goes to Test
/// my program, and results go to their table.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, MessageArea& messages, QWidget* window);

    void askForFiles();
    void importFiles(const QStringList& paths);
    void importData(const QMimeData* data);

signals:
    void puzzleOpened();
    void collectionFilled();

private:
    void apply(const ImportResult& result);
    void openPuzzle(const ImportResult& result);
    void reportFailure(const ImportResult& result);
    void askToSolveOrAdd(const ImportResult& result);
    void fillCollection(const ImportResult& result);
    void openResults(const ImportResult& result);
    void reportProblems(const ImportResult& result, const QString& status);

    Workspace& m_workspace;
    MessageArea& m_messages;
    QWidget* m_window;
};

} // namespace lineup::app
