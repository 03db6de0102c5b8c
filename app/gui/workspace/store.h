#pragma once

#include "gui/workspace/formats.h"
#include "gui/workspace/instance.h"
#include "gui/workspace/saved_file.h"

#include <QTimer>

#include <future>

namespace lineup::app {

/// Keeps a workspace on disk. It writes the newest state shortly after each change, off the window's thread,
/// and first takes in whatever another window has saved.
class Store : public QObject {
    Q_OBJECT

public:
    /// Why nothing can be saved now.
    struct Trouble {
        QString detail{};
        std::optional<QString> owner{}; ///< The computer whose window has the lock.

        bool operator==(const Trouble&) const = default;
    };

    Store(const QString& folder, Workspace& workspace, Instance& instance);

    /// Fills the workspace from disk, and saves from then on.
    void open();
    /// Saves what is unsaved, and waits for the disk.
    void flush();
    /// Takes the lock from another window.
    void takeOver();

    QString folder() const { return m_folder.path(); }
    const std::optional<Trouble>& trouble() const { return m_trouble; }
    /// Whether a puzzle or a text exists only in this window.
    bool hasUnsavedWork() const;

signals:
    void troubleChanged();
    void warned(const QString& message);

private:
    template <typename Content>
    struct File {
        QString name;
        Loaded<Content> (*decode)(const QByteArray&);
        Content saved{}; ///< What it held when it was last read or written.
        Fingerprint seen{};
        bool unsaved = false;
        std::optional<Content> writing{};
        Written written{}; ///< The writing thread fills it in.
    };

    template <typename Content>
    std::optional<Trouble> take(File<Content>& file, const Found& found);
    template <typename Content>
    std::optional<Trouble> finishWrite(File<Content>& file);

    void adopt(const SavedWork& theirs);
    void adopt(const Entries& theirs);
    SavedWork work() const;
    void touch(bool& unsaved);
    void save();
    void settle();
    void setTrouble(const std::optional<Trouble>& trouble);

    QDir m_folder;
    Workspace& m_workspace;
    Instance& m_instance;
    bool m_opened = false;
    std::optional<Trouble> m_trouble;
    QTimer m_delay;
    File<SavedWork> m_work{"work.json", decodeWork};
    File<Entries> m_collection{"collection.json", decodeCollection};
    std::future<void> m_write; ///< Last, so that it ends before what it uses.
};

} // namespace lineup::app
