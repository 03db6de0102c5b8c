#include "gui/tools/import_export/importer.h"

#include "gui/tools/import_export/homework_dialog.h"
#include "judge/languages.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QFileDialog>

namespace lineup::app {

namespace {

QString importedInto(Kind kind) {
    return Text::tr("Imported into %1. Undo brings back what was there.").arg(wordsFor(kind).title);
}

} // namespace

Importer::Importer(Workspace& workspace, MessageArea& messages, QWidget* window)
    : m_workspace(workspace), m_messages(messages), m_window(window) {
    connect(&workspace.collection(), &Collection::limitExceeded, this, [this] {
        m_messages.warn(
            {Text::tr("The collection holds at most 10,000 puzzles and 16 MiB, so it was left as it was.")});
    });
}

void Importer::askForFiles() {
    const QString filter = Text::tr("All files (*)") + ";;" + Text::tr("Text files (*.txt *.in)");
    importFiles(QFileDialog::getOpenFileNames(m_window, Text::tr("Import puzzles"),
                                              m_workspace.settings().lastFolder.get(), filter));
}

void Importer::importFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    if (const QFileInfo file(paths.front());
        paths.size() == 1 && (toolchainFor(file) || (file.isDir() && m_workspace.mode() == Mode::Test))) {
        Setting<TestSetup>& setup = m_workspace.settings().testSetups[m_workspace.tab()];
        m_workspace.testSession(m_workspace.tab()).shutDown();
        setup.set({QDir::toNativeSeparators(file.filePath()), setup.get().limits});
        m_workspace.setMode(Mode::Test);
        return;
    }
    m_workspace.settings().lastFolder.set(QFileInfo(paths.front()).absolutePath());
    apply(readFiles(paths));
}

void Importer::importData(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (!paths.isEmpty()) {
        importFiles(paths);
        return;
    }
    apply(readPasted(data ? data->text() : QString(), m_workspace.tab()));
}

void Importer::apply(const ImportResult& result) {
    if (result.isOverLimit())
        m_messages.warn({Text::tr(
            "Nothing was imported. The window takes at most 10,000 puzzles and 16 MiB; lineup-cli has no such limit.")});
    else if (!result.results.isEmpty())
        openResults(result);
    else if (result.entries.isEmpty())
        reportFailure(result);
    else if (!result.forCollection)
        openPuzzle(result);
    else
        askToSolveOrAdd(result);
}

/// Bare squares that were pasted into Highlights may have been meant as a path.
void Importer::openPuzzle(const ImportResult& result) {
    const Puzzle& puzzle = result.entries.front()->puzzle;
    const bool hasChanged = m_workspace.open(puzzle, Text::tr("importing"));
    emit puzzleOpened();
    const auto path = kindOf(puzzle) == Kind::Highlights
                          ? read(result.pasted.toStdString(), {.required = Kind::Path}).puzzle
                          : std::nullopt;
    if (!path) {
        m_messages.showStatus((QStringList(importedInto(kindOf(puzzle))) + result.notices).join(' '));
        return;
    }
    const auto openAsPath = [this, hasChanged, path] {
        if (hasChanged)
            m_workspace.tabDocument().history()->undo();
        m_workspace.open(*path, Text::tr("importing"));
        m_messages.showStatus(importedInto(Kind::Path));
    };
    m_messages.warn({result.notices.join(' '), {}, Text::tr("Read as a path"), openAsPath, false});
}

void Importer::reportFailure(const ImportResult& result) {
    Warning warning{Text::tr("Nothing was imported.")};
    if (result.problems.size() == 1)
        warning.message += ' ' + result.problems.front();
    else
        warning.details = result.problems.join('\n');
    m_messages.warn(warning);
}

/// The puzzles may be homework, so none is shown until the user has answered.
void Importer::askToSolveOrAdd(const ImportResult& result) {
    const QDialog* dialog = openHomeworkDialog(m_workspace, readHomework(result.header, result.entries),
                                               m_window, [this, result] { fillCollection(result); });
    connect(dialog, &QDialog::accepted, this, [this, result] { reportProblems(result, {}); });
}

void Importer::fillCollection(const ImportResult& result) {
    if (!m_workspace.collection().append(result.entries))
        return;
    m_workspace.setMode(Mode::Explore);
    emit collectionFilled();
    reportProblems(result, Text::tr("Imported %n puzzle(s) into the collection.", nullptr,
                                    static_cast<int>(result.entries.size())));
}

void Importer::openResults(const ImportResult& result) {
    QStringList leftOut = m_workspace.addResults(result.results) + result.problems;
    for (const QString& file : result.puzzleFiles)
        leftOut << Text::tr("%1: it has puzzles, but no results.").arg(file);
    m_messages.warn(
        {leftOut.isEmpty() ? QString() : Text::tr("These are not in the table:"), leftOut.join('\n')});
}

void Importer::reportProblems(const ImportResult& result, const QString& status) {
    m_messages.showStatus(status);
    const QString details = (result.problems + result.notices).join('\n');
    if (!result.problems.isEmpty()) {
        const int count = static_cast<int>(result.problems.size());
        m_messages.warn(
            {(status + ' ' + Text::tr("%n could not be read:", nullptr, count)).trimmed(), details});
    } else if (!result.notices.isEmpty()) {
        m_messages.warn({.message = (status + ' ' + Text::tr("Please note:")).trimmed(),
                         .details = details,
                         .isMistake = false});
    }
}

} // namespace lineup::app
