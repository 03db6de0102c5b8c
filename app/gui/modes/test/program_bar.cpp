#include "gui/modes/test/program_bar.h"

#include "gui/modes/test/limits_dialog.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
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
    : m_kind(kind), m_document(workspace.document(kind)), m_setup(workspace.settings().testSetups[kind]),
      m_session(workspace.testSession(kind)) {
    const auto isIdle = [this] { return !m_session.isRunning(); };
    const auto canRun = [this] { return !m_session.isRunning() && !program().trimmed().isEmpty(); };
    QAction* file =
        addCommand(this, "browse", Text::tr("File…"), [this] { browse(false); })->enabledIf(isIdle);
    QAction* folder = addCommand(this, "browseFolder", Text::tr("Folder…"), [this] { browse(true); })
                          ->withToolTip(Text::tr("Grade every program in a folder"))
                          ->enabledIf(isIdle);
    QAction* start = addCommand(this, "run", Text::tr("Run"), [this] { run(); })
                         ->withKeys("F5")
                         ->visibleIf(isIdle)
                         ->enabledIf(canRun);
    QAction* stop = addCommand(this, "cancel", Text::tr("Stop"), [this] {
                        m_session.cancel();
                    })->visibleIf(std::not_fn(isIdle));
    QAction* here = addCommand(this, "runHere", Text::tr("Run on this puzzle"), [this] { runHere(); })
                        ->withKeys("F6")
                        ->visibleIf([this] { return offersRunHere(); })
                        ->enabledIf([this, canRun] { return canRun() && m_document.puzzle(); });
    m_limits = addCommand(this, "limits", {}, [this] { askForLimits(); })
                   ->withToolTip(Text::tr("Change the limits"))
                   ->enabledIf(isIdle);

    m_program->setObjectName("program");
    m_program->setAccessibleName(Text::tr("Program"));
    m_program->setPlaceholderText(Text::tr("Drop your source file here, or type a command"));
    m_program->setAcceptDrops(false);
    m_program->setMinimumHeight(controlHeight(this));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Text::tr("Progress"));
    m_progress->setFixedHeight(em(this) / 4);
    setLayout(column({row({{m_program, 1}, file, folder, primaryButtonFor(start), stop, here, m_limits}),
                      retainingSize(m_progress)}));
    layout()->setSpacing(em(this) / 8);
    setFocusProxy(m_program);

    connect(m_program, &QLineEdit::textEdited, this, &ProgramBar::setProgram);
    connect(m_program, &QLineEdit::returnPressed, start, &QAction::trigger);
    connect(&m_setup, &SettingBase::changed, this, &ProgramBar::refresh);
}

void ProgramBar::setProgram(const QString& text) {
    m_setup.set({text, m_setup.get().limits});
}

void ProgramBar::browse(bool forFolder) {
    const QString start = QFileInfo(withHome(program())).path();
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
        m_setup.set({program(), chosen == Limits::of(m_kind) ? std::nullopt : std::optional(chosen)});
    });
    dialog->open();
}

void ProgramBar::run() {
    const QStringList command = commandIn(program());
    if (command.size() == 1 && QFileInfo(command.front()).isDir())
        m_session.grade(command.front(), limits());
    else
        m_session.stressTest(command, limits());
}

bool ProgramBar::offersRunHere() const {
    const bool namesFolder = QFileInfo(withHome(program().trimmed())).isDir();
    return m_session.showsPuzzle() && (!namesFolder || !m_session.openedPath().isEmpty());
}

void ProgramBar::runHere() {
    const QString& graded = m_session.openedPath();
    m_session.runOn(m_document.puzzle().value(),
                    graded.isEmpty() ? commandIn(program()) : QStringList(graded), limits());
}

void ProgramBar::refresh() {
    const bool running = m_session.isRunning();
    if (m_program->text() != program())
        m_program->setText(program());
    // The verdict must not appear under another program's name.
    m_program->setReadOnly(running);
    m_limits->setText(inSeconds(limits().time) + ", " + Text::tr("%1 MB").arg(limits().megabytes));
    refreshCommands(this);
    // A range of 0 to 0 would keep the hidden bar animating.
    m_progress->setRange(0, running ? m_session.progress().total : 1);
    m_progress->setValue(m_session.progress().done);
    m_progress->setVisible(running);
}

} // namespace lineup::app
