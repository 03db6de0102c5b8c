#include "gui/modes/test/program_bar.h"

#include "gui/modes/test/limits_dialog.h"
#include "gui/widgets/parts.h"
#include "presentation/text.h"

#include <QFileDialog>

namespace lineup::app {
namespace {

QString withHome(const QString& word) {
    return word == "~" || word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word;
}

/// A file's path may have spaces in it. Anything else is split into words, but never goes to a shell.
QStringList commandIn(const QString& text) {
    if (const QString path = withHome(text.trimmed()); QFileInfo::exists(path))
        return {path};
    QStringList words = QProcess::splitCommand(text);
    std::ranges::transform(words, words.begin(), withHome);
    // A mistyped path is reported whole, and not up to its first space.
    const bool mistyped = !words.isEmpty() && !text.contains('"') && QFileInfo(words.front()).isAbsolute() &&
                          !QFileInfo(words.front()).isFile();
    return mistyped ? QStringList(words.join(' ')) : words;
}

} // namespace

ProgramBar::ProgramBar(Workspace& workspace, Kind kind)
    : m_workspace(workspace), m_kind(kind), m_task(workspace.hunt(kind)),
      m_browse(makeAction(this, "browse", Text::tr("File…"))),
      m_browseFolder(makeAction(this, "browseFolder", Text::tr("Folder…"))),
      m_run(makeAction(this, "run", Text::tr("Run"), {Qt::Key_F5})),
      m_runHere(makeAction(this, "runHere", Text::tr("Run on this puzzle"), {Qt::Key_F6})),
      m_cancel(makeAction(this, "cancel", Text::tr("Stop"))), m_limits(makeAction(this, "limits", {})) {
    m_program->setObjectName("program");
    m_program->setAccessibleName(Text::tr("Program"));
    m_program->setPlaceholderText(Text::tr("Drop your source file here, or type a command"));
    m_program->setAcceptDrops(false);
    m_program->setMinimumHeight(controlHeight(this));
    m_browseFolder->setToolTip(Text::tr("Grade every program in a folder"));
    m_limits->setToolTip(Text::tr("Change the limits"));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Text::tr("Progress"));
    m_progress->setFixedHeight(em(this) / 4);
    setLayout(column({row({{m_program, 1},
                           m_browse,
                           m_browseFolder,
                           primaryButtonFor(m_run),
                           m_cancel,
                           m_runHere,
                           m_limits}),
                      keepingRoom(m_progress)}));
    layout()->setSpacing(em(this) / 8);
    setFocusProxy(m_program);
    addActions({m_run, m_runHere});

    connect(m_program, &QLineEdit::textEdited, this, &ProgramBar::setProgram);
    connect(m_program, &QLineEdit::returnPressed, m_run, &QAction::trigger);
    connect(m_browse, &QAction::triggered, this, [this] { browse(false); });
    connect(m_browseFolder, &QAction::triggered, this, [this] { browse(true); });
    connect(m_limits, &QAction::triggered, this, &ProgramBar::askForLimits);
    connect(m_run, &QAction::triggered, this, &ProgramBar::run);
    connect(m_runHere, &QAction::triggered, this, &ProgramBar::runHere);
    connect(m_cancel, &QAction::triggered, &m_task, &HuntTask::cancel);
    connect(&workspace, &Workspace::preferencesChanged, this, &ProgramBar::refresh);
    connect(&m_task, &HuntTask::changed, this, &ProgramBar::refresh);
    refresh();
}

void ProgramBar::setPuzzleShown(bool shown) {
    m_puzzleShown = shown;
    refresh();
}

void ProgramBar::setProgram(const QString& text) {
    m_workspace.setTest(m_kind, {text, setup().limits});
}

void ProgramBar::browse(bool forFolder) {
    const QString start = QFileInfo(withHome(setup().program)).path();
    const QString path =
        forFolder ? QFileDialog::getExistingDirectory(this, Text::tr("Choose a folder of programs"), start)
                  : QFileDialog::getOpenFileName(this, Text::tr("Choose your program"), start);
    if (!path.isEmpty())
        setProgram(QDir::toNativeSeparators(path));
}

void ProgramBar::askForLimits() {
    auto* dialog = new LimitsDialog(limits(), Limits::of(m_kind), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Limits chosen = dialog->limits();
        m_workspace.setTest(
            m_kind, {setup().program, chosen == Limits::of(m_kind) ? std::nullopt : std::optional(chosen)});
    });
    dialog->open();
}

void ProgramBar::run() {
    const QStringList command = commandIn(setup().program);
    if (command.size() == 1 && QFileInfo(command.front()).isDir())
        m_task.grade(command.front(), limits());
    else
        m_task.hunt(command, limits());
}

void ProgramBar::runHere() {
    const QString& graded = m_task.openedPath();
    m_task.runOn(m_workspace.document(m_kind).puzzle().value(),
                 graded.isEmpty() ? commandIn(setup().program) : QStringList(graded), limits());
}

void ProgramBar::refresh() {
    const bool running = m_task.isRunning();
    if (m_program->text() != setup().program)
        m_program->setText(setup().program);
    // The verdict must not appear under another program's name.
    m_program->setReadOnly(running);
    for (QAction* action : {m_browse, m_browseFolder, m_limits})
        action->setEnabled(!running);
    m_limits->setText(inSeconds(limits().time) + ", " + Text::tr("%1 MB").arg(limits().megabytes));
    const bool named = !setup().program.trimmed().isEmpty();
    m_run->setEnabled(named);
    m_run->setVisible(!running);
    m_cancel->setVisible(running);
    const bool oneProgram =
        !m_task.openedPath().isEmpty() || !QFileInfo(withHome(setup().program.trimmed())).isDir();
    m_runHere->setVisible(m_puzzleShown && oneProgram);
    m_runHere->setEnabled(named && !running && m_workspace.document(m_kind).puzzle());
    // A busy bar would go on animating, unseen.
    m_progress->setRange(0, running ? m_task.progress().total : 1);
    m_progress->setValue(m_task.progress().done);
    m_progress->setVisible(running);
}

} // namespace lineup::app
