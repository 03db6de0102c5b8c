#pragma once

#include "gui/drawing/scene.h"
#include "gui/model/workspace.h"
#include "gui/widgets/message_area.h"
#include "judge/package.h"

#include <QWidget>

namespace lineup::app {

/// Sends puzzles, answers and pictures out to files and the clipboard.
class Exporter {
public:
    Exporter(Workspace& workspace, MessageArea& messages, QWidget* window)
        : m_workspace(workspace), m_messages(messages), m_window(window) {}

    void copyText(const QString& text, const QString& status);
    void copyPicture(const Scene& scene);

    /// Asks for a name that starts from `stem`. Returns whether the file was saved.
    bool saveText(const QString& title, const QString& stem, const QByteArray& text);
    void saveEntries(const Entries& entries);
    /// The collection and the three tabs, as one file. Returns whether it was saved.
    bool saveEverything();
    void savePicture(const Scene& scene, Kind kind);
    void saveResults(const Round& homework, const QString& pupil);
    void saveMarks(const QByteArray& csv);
    /// Asks where, and makes a folder there with a name that is not taken.
    void saveNewFolder(const QString& title, const QString& stem, const FolderContents& contents,
                       const QString& advice = {});
    void saveProblem(Kind kind, PackageFormat format);
    void savePdf(const QByteArray& pdf, QWidget* parent);

private:
    /// The first suffix is added to a name that has none of them. Empty if the user cancels.
    QString askForName(QWidget* parent, const QString& title, const QString& stem, const QString& type,
                       const QStringList& suffixes);
    bool write(const QString& path, const QByteArray& bytes);
    bool reportSaved(const QString& path, const std::optional<FileError>& error, const QString& advice = {});

    Workspace& m_workspace;
    MessageArea& m_messages;
    QWidget* m_window;
};

} // namespace lineup::app
