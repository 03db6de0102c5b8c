#pragma once

#include "gui/workspace/formats.h"

#include <QDir>
#include <QThreadPool>
#include <QTimer>

namespace lineup::app {

/// Keeps a workspace on disk. It saves shortly after each change, off the window's thread.
class Store : public QObject {
    Q_OBJECT

public:
    Store(const QString& folder, Workspace& workspace);
    ~Store() override;

    /// Fills the workspace from disk, and reports any file that it has to set aside.
    void load();

    /// Saves from now on, whenever `mayWrite` allows.
    void startSaving(std::function<bool()> mayWrite);

    /// Saves what is unsaved, and waits for the disk.
    void flush();

signals:
    void warned(const QString& message);

private:
    struct File {
        QString name;
        bool unsaved = false;
        bool locked = false; ///< It could be neither read nor set aside, so it must not be replaced.
    };

    template <typename Content>
    std::optional<Content> loadFile(File& file, Loaded<Content> (*decode)(const QByteArray&));
    void setAside(File& file, Unusable why);
    void touch(File& file);
    void save();
    template <typename Content>
    void write(File& file, const Content& content);
    void noteFailure(File& file, const QString& detail);

    QDir m_folder;
    Workspace& m_workspace;
    std::function<bool()> m_mayWrite;
    File m_work{"work.json"};
    File m_collection{"collection.json"};
    bool m_warnedOfFailure = false;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace lineup::app
