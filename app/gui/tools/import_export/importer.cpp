#include "gui/tools/import_export/importer.h"

#include "gui/model/results_intake.h"
#include "gui/storage/copy_merge.h"
#include "judge/languages.h"
#include "presentation/errors.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

#include <QFileDialog>

namespace lineup::app {
namespace {

/// Input of up to this size is read within a frame, so it needs no thread.
constexpr qint64 smallImportSize = 16'384;

bool isSmallImport(const QStringList& paths) {
    constexpr qsizetype maxFiles = 50;
    if (paths.size() > maxFiles)
        return false;
    qint64 size = 0;
    for (const QString& path : paths)
        size += QFileInfo(path).size();
    return size <= smallImportSize;
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

bool canOpenAsText(const ImportResult& result) {
    if (!result.pasted || result.forCollection)
        return false;
    return Document::canType(*result.pasted) && !result.pasted->trimmed().isEmpty();
}

QString importedInto(Kind kind) {
    return Text::tr("Imported into %1. Undo brings back what was there.").arg(wordsFor(kind).title);
}

/// Titles do not count for homework, which may lack them. Homework that has an id matches only that lesson.
std::optional<QUuid> lessonWithSamePuzzles(const QList<Lesson>& lessons, const ImportResult& result) {
    const auto isSame = [&](const auto& one, const auto& other) {
        return one->puzzle == other->puzzle && (result.isHomework || one->title == other->title);
    };
    for (const Lesson& lesson : lessons) {
        const bool mayBeIt = result.round.lesson.isNull() || result.round.lesson == lesson.id;
        if (mayBeIt && std::ranges::equal(lesson.entries, result.entries, isSame))
            return lesson.id;
    }
    return std::nullopt;
}

Lesson lessonFrom(const ImportResult& result, Lessons& lessons) {
    const Round& round = result.round;
    QString name = round.name;
    if (name.isEmpty() && result.puzzleFiles.size() == 1)
        name = QFileInfo(result.puzzleFiles.front()).completeBaseName();
    Lesson lesson = lessons.newLesson(name.isEmpty() ? Text::tr("Imported puzzles") : name, round.level);
    lesson.topics = round.topics;
    lesson.entries = result.entries;
    // With the homework's id, the lesson gets its results.
    if (!round.lesson.isNull() && !lessons.find(round.lesson))
        lesson.id = round.lesson;
    return lesson;
}

} // namespace

Importer::Importer(Workspace& workspace, QString computer, MessageArea& messages, QWidget* window)
    : m_workspace(workspace), m_computer(std::move(computer)), m_messages(messages), m_window(window) {
    connect(&workspace.lessons(), &Lessons::limitExceeded, this, &Importer::reportFullCollection);
}

void Importer::askForFiles(const QString& title) {
    const QString filter = Text::tr("All files (*)") + ";;" + Text::tr("Text files (*.txt *.in)");
    importFiles(
        QFileDialog::getOpenFileNames(m_window, title, m_workspace.settings().lastFolder.get(), filter));
}

void Importer::importFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    stopReading();
    const QFileInfo first(paths.front());
    if (paths.size() == 1 && isProgram(first))
        openProgram(first);
    else if (std::ranges::all_of(paths, isWorkCopy))
        std::ranges::for_each(paths, std::bind_front(&Importer::openCopyOfWork, this));
    else if (isSmallImport(paths))
        apply(readFiles(paths, ImportMonitor()));
    else
        readInBackground(std::bind_front(readFiles, paths));
}

void Importer::importData(const QMimeData* data) {
    if (!data) {
        importText({});
        return;
    }
    const QStringList paths = localFilesIn(*data);
    if (paths.isEmpty())
        importText(data->text());
    else
        importFiles(paths);
}

void Importer::importText(const QString& text) {
    stopReading();
    if (text.size() <= smallImportSize)
        apply(readPasted(text, m_workspace.tab(), ImportMonitor()));
    else
        readInBackground(std::bind_front(readPasted, text, m_workspace.tab()));
}

/// In Test my program, a folder is a class's programs.
bool Importer::isProgram(const QFileInfo& file) const {
    return isSource(file.filePath()) || (file.isDir() && m_workspace.mode() == Mode::Test);
}

void Importer::openProgram(const QFileInfo& file) {
    const Workspace::Change change(m_workspace);
    if (file.isDir()) {
        m_workspace.classes().openFolder(file.filePath());
        m_workspace.showClass();
        return;
    }
    m_workspace.ownProgram(m_workspace.tab()).choose(QDir::toNativeSeparators(file.filePath()));
    m_workspace.showMyProgram();
}

void Importer::openCopyOfWork(const QString& path) {
    const WorkCopyReading reading = readWorkCopy(path);
    if (reading.copy) {
        const QStringList pupils = openWorkCopy(m_workspace, *reading.copy, m_computer);
        QString status =
            Text::tr("The work in %1 is back, together with what was here.").arg(QFileInfo(path).fileName());
        if (!pupils.isEmpty())
            status += ' ' + Text::tr("Find it in Practice under: %1.").arg(firstFewOf(pupils));
        m_messages.showStatus(status);
    }
    if (!reading.problem.isEmpty())
        m_messages.warnAboutFile(reading.problem);
}

void Importer::readInBackground(const Read& read) {
    m_messages.progress().start(Text::tr("Importing…"), [this] { cancelAndSaySo(); });
    const auto postProgress = [this](int percent) {
        m_job.post([this, percent] { m_messages.progress().setPercent(percent); });
    };
    const ImportMonitor monitor{.isCancelled = m_job.cancelCheck(), .onProgress = postProgress};
    m_job.start([this, read, monitor] {
        const ImportResult result = read(monitor);
        m_job.post([this, result] {
            m_messages.progress().finish();
            apply(result);
        });
    });
}

void Importer::stopReading() {
    m_job.abandon();
    m_messages.progress().finish();
}

void Importer::cancelAndSaySo() {
    stopReading();
    m_messages.showStatus(Text::tr("The import was cancelled."));
}

void Importer::apply(const ImportResult& result) {
    if (result.folder)
        m_workspace.settings().lastFolder.set(*result.folder);
    if (result.isOverLimit())
        m_messages.warn(
            {.message = Text::tr(
                 "Nothing was imported. The window takes at most 10,000 puzzles and 16 MiB; lineup-cli has no such limit.")});
    else if (!result.results.isEmpty())
        openResults(result);
    else if (result.entries.isEmpty())
        reportFailure(result);
    else if (result.isHomework)
        askWhoIsSolving(result);
    else if (result.forCollection)
        keepAsLesson(result);
    else
        openPuzzle(result);
}

void Importer::openPuzzle(const ImportResult& result) {
    const Puzzle& puzzle = result.entries.front()->puzzle;
    const bool hasChanged = m_workspace.open(puzzle, Text::tr("importing"), 0, result.title);
    emit puzzleOpened();
    if (result.otherReading) {
        offerOtherReading(result, hasChanged);
        return;
    }
    const QStringList sentences = QStringList{importedInto(kindOf(puzzle))} + result.notices;
    m_messages.showStatus(sentences.join(' '));
}

void Importer::offerOtherReading(const ImportResult& result, bool hasUndoStep) {
    const Puzzle other = result.otherReading.value();
    const auto openOther = [this, hasUndoStep, other, title = result.title] {
        if (hasUndoStep)
            m_workspace.tabDocument().history()->undo();
        m_workspace.open(other, Text::tr("importing"), 0, title);
        m_messages.showStatus(importedInto(kindOf(other)));
    };
    // The reader takes a path by default, and so may have no notice about that.
    const bool isPathOffered = kindOf(other) == Kind::Path;
    QStringList sentences = result.notices;
    if (!isPathOffered && !result.hasPathNotice)
        sentences.prepend(describe(Notice{.code = Notice::Code::PathAssumed}, Reading()));
    m_messages.warn({.message = sentences.join(' '),
                     .remedy = isPathOffered ? Text::tr("Read as a path") : Text::tr("Read as lit squares"),
                     .apply = openOther,
                     .isMistake = false});
}

void Importer::openAsText(const QString& text) {
    const Kind kind = likeliestKind(text.toStdString()).value_or(m_workspace.tab());
    m_messages.dismissWarning();
    {
        const Workspace::Change change(m_workspace);
        m_workspace.setMode(Mode::Explore);
        m_workspace.setKind(kind);
        m_workspace.document(kind).type(text, Gesture::None);
    }
    emit textOpened();
}

void Importer::openResults(const ImportResult& result) {
    QList<FiledResults> filed;
    {
        const Workspace::Change change(m_workspace);
        filed = addResults(m_workspace.lessons(), result.results);
        if (filed.isEmpty())
            return;
        m_workspace.showResults();
    }
    QStringList leftOut;
    for (const FiledResults& other : filed.mid(1))
        leftOut << Text::tr("%1: for other homework, and kept with the lesson %2.")
                       .arg(firstFewOf(other.fileNames), inQuotes(other.lessonName.toStdString()));
    leftOut << result.problems;
    for (const QString& file : result.puzzleFiles)
        leftOut << Text::tr("%1: it has puzzles, but no results.").arg(file);
    if (leftOut.isEmpty())
        m_messages.showStatus({});
    else
        m_messages.warn({.message = Text::tr("These are not in this table:"),
                         .details = leftOut.join('\n'),
                         .isMistake = !result.problems.isEmpty()});
}

void Importer::askWhoIsSolving(const ImportResult& result) {
    const auto keep = [this, result] { keepAsLesson(result); };
    const FormDialog* dialog = openHomeworkDialog(m_workspace, result.round, m_window, keep);
    connect(dialog, &QDialog::accepted, this, [this, result] { reportProblems(result, {}); });
}

void Importer::offerHomeworkToOthers() {
    const Pupil& pupil = m_workspace.roster().current();
    if (m_workspace.mode() != Mode::Practice || !m_workspace.trainer().isOnHomework() || pupil.isGuest())
        return;
    const auto ask = [this, homework = m_workspace.trainer().round().fresh()] {
        openHomeworkDialog(m_workspace, homework, m_window);
    };
    m_messages.warn({.message = Text::tr("This is the homework of %1.").arg(pupil.name),
                     .remedy = Text::tr("I am somebody else"),
                     .apply = ask,
                     .isMistake = false});
}

/// No puzzle is opened, since the user may be a pupil who is about to solve them.
void Importer::keepAsLesson(const ImportResult& result) {
    Lessons& lessons = m_workspace.lessons();
    const std::optional<QUuid> known = lessonWithSamePuzzles(lessons.all(), result);
    if (known)
        lessons.open(*known);
    else if (!lessons.change({lessonFrom(result, lessons)}, Text::tr("importing")))
        return;
    emit collectionFilled();
    const QString name = inQuotes(lessons.current().shownName().toStdString());
    const auto count = static_cast<int>(result.entries.size());
    reportProblems(result,
                   known ? Text::tr("The lesson %1 has these puzzles already.").arg(name)
                         : Text::tr("Imported %n puzzle(s) as the lesson %1.", nullptr, count).arg(name));
}

void Importer::reportFailure(const ImportResult& result) {
    Warning warning{.message = Text::tr("Nothing was imported.")};
    if (result.problems.size() == 1)
        warning.message += ' ' + result.problems.front();
    else
        warning.details = result.problems.join('\n');
    if (canOpenAsText(result)) {
        warning.remedy = Text::tr("Open as text");
        warning.apply = [this, text = *result.pasted] { openAsText(text); };
    }
    m_messages.warn(warning);
}

void Importer::reportProblems(const ImportResult& result, const QString& status) {
    m_messages.showStatus(status);
    const QStringList lines = result.problems + result.notices;
    if (lines.isEmpty())
        return;
    const auto problemCount = static_cast<int>(result.problems.size());
    const QString heading = problemCount > 0 ? Text::tr("%n could not be read:", nullptr, problemCount)
                                             : Text::tr("Please note:");
    m_messages.warn({.message = (status + ' ' + heading).trimmed(),
                     .details = lines.join('\n'),
                     .isMistake = problemCount > 0});
}

void Importer::reportFullCollection() {
    m_messages.warn(
        {.message = Text::tr("A lesson holds at most 10,000 puzzles and 16 MiB, so it was left as it was.")});
}

} // namespace lineup::app
