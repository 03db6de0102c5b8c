#pragma once

#include "gui/model/workspace.h"
#include "gui/storage/folder_lock.h"
#include "gui/storage/formats.h"
#include "gui/storage/saved_file.h"

#include <QDir>

namespace lineup::app {

/// Saves a workspace shortly after each change, on another thread. If another window has written a file since
/// this one read it, the two are merged first.
class Store : public QObject {
    Q_OBJECT

public:
    struct WriteFailed {
        QString detail;

        bool operator==(const WriteFailed&) const = default;
    };
    /// Why nothing can be saved at present.
    using Error = std::variant<WriteFailed, FolderLock::HeldByOther>;

    Store(const QString& folder, Workspace& workspace, FolderLock& lock);

    /// Loads the workspace from disk, and saves it from then on.
    void open();
    /// Saves what is unsaved, and waits for the disk.
    void flush();
    /// Takes the lock from another window, and saves.
    void takeOver();

    QString folder() const { return m_folder.path(); }
    const std::optional<Error>& error() const { return m_error; }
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
    struct WriteResults {
        WriteResult collection;
        WriteResult work;
    };

    template <typename Content>
    std::optional<Error> load(File<Content>& file, const FileOnDisk& onDisk);
    void merge(const SavedWork& theirs);
    void merge(const Entries& theirs);

    SavedWork currentWork() const;
    void watchWorkspace();
    void markDirty(bool& dirty);
    void startWriting();
    void finishWriting(const WriteResults& results);
    template <typename Content>
    std::optional<Error> finishWriting(File<Content>& file, const WriteResult& result);
    /// Records how an attempt to save ended, and schedules the next one if anything is unsaved.
    void finishAttempt(const std::optional<Error>& error);

    QDir m_folder;
    Workspace& m_workspace;
    FolderLock& m_lock;
    std::optional<Error> m_error;
    QTimer m_delay;
    File<SavedWork> m_work{m_folder.filePath("work.json"), decodeWork};
    File<Entries> m_collection{m_folder.filePath("collection.json"), decodeCollection};
    Job<WriteResults> m_writer{[this](const WriteResults& results) { finishWriting(results); }};
};

} // namespace lineup::app
