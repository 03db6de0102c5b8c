#pragma once

#include "gui/model/workspace.h"
#include "gui/storage/formats.h"
#include "gui/storage/saved_file.h"

#include <QDir>
#include <QTimer>

namespace lineup::app {

/// Saves a workspace shortly after each change, on another thread. If another window has written a file since
/// this one read it, the two are merged first.
class Store : public QObject {
    Q_OBJECT

public:
    Store(const QString& folder, Workspace& workspace);

    /// Loads the workspace from disk, and saves it from then on.
    void open();
    /// Saves what is unsaved, and waits for the disk.
    void flush();

    QString folder() const { return m_folder.path(); }
    /// Why nothing can be saved at present.
    const std::optional<QString>& error() const { return m_error; }
    /// Whether a puzzle or a text exists only in this window.
    bool hasUnsavedWork() const;

signals:
    void errorChanged();
    void warning(const QString& message);

private:
    template <typename Content>
    struct File {
        QString path;
        Loaded<Content> (*decode)(const QByteArray&);
        Content saved{};           ///< What it held when this window last read or wrote it.
        Fingerprint fingerprint{}; ///< Of the same moment.
        bool dirty = false;
        std::optional<Content> beingWritten{};
    };

    template <typename Content>
    std::optional<QString> load(File<Content>& file, const FileOnDisk& onDisk);
    void merge(const SavedWork& theirs);
    void merge(const Entries& theirs);

    SavedWork currentWork() const;
    void watchWorkspace();
    void markDirty(bool& dirty);
    void startWriting();
    void finishWriting(const WriteResult& collection, const WriteResult& work);
    template <typename Content>
    std::optional<QString> finishWriting(File<Content>& file, const WriteResult& result);

    QDir m_folder;
    Workspace& m_workspace;
    std::optional<QString> m_error;
    QTimer m_delay;
    Fingerprint m_othersWork; ///< What another window last wrote to work.json.
    QDeadlineTimer m_otherIsBusy;
    File<SavedWork> m_work{m_folder.filePath("work.json"), decodeWork};
    File<Entries> m_collection{m_folder.filePath("collection.json"), decodeCollection};
    Job m_writer;
};

} // namespace lineup::app
