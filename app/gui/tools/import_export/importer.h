#pragma once

#include "gui/tools/import_export/batch.h"
#include "gui/widgets/messenger.h"
#include "gui/workspace/workspace.h"

#include <QMimeData>
#include <QThreadPool>
#include <QWidget>

namespace lineup::app {

/// Brings puzzles in from files and the clipboard. A bad import changes nothing. A source file goes to Test
/// my program.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, Messenger& messenger, QWidget* window);

    static bool accepts(const QMimeData* data);

    void askForFiles();
    void importFiles(const QStringList& paths);
    void importData(const QMimeData* data);

signals:
    void collectionFilled();

private:
    void load(qint64 size, const std::function<Batch()>& read);
    void take(const Batch& batch);
    void refuse(const Batch& batch);
    void askWhatFor(const Batch& batch);
    void fillCollection(const Batch& batch, bool replace);
    void report(const Batch& batch, const QString& news);

    Workspace& m_workspace;
    Messenger& m_messenger;
    QWidget* m_window;
    QThreadPool m_reader;
};

} // namespace lineup::app
