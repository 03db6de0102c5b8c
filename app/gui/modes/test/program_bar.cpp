#include "gui/modes/test/program_bar.h"

#include "gui/modes/test/limits_dialog.h"
#include "gui/modes/test/test_views.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/prompt_edit.h"
#include "gui/widgets/wrapping_row.h"
#include "presentation/text.h"

#include <QFileDialog>

namespace lineup::app {

ProgramBar::ProgramBar(Workspace& workspace, Kind kind)
    : SessionBar(workspace, workspace.testSession(kind)), m_kind(kind),
      m_ownProgram(workspace.ownProgram(kind)), m_setup(workspace.settings().testSetups[kind]),
      m_program(new PromptEdit(Text::tr("Drop your source file here, or type a command"),
                               Text::tr("File or command"))) {
    m_program->setObjectName("program");
    m_program->setAccessibleName(Text::tr("Program"));
    m_program->setAcceptDrops(false);
    connect(m_program, &QLineEdit::textEdited, &m_ownProgram, &OwnProgram::choose);

    setLayout(row({makeControls()}));
    setFocusProxy(m_program);
}

QWidget* ProgramBar::makeControls() {
    const auto isIdle = [this] { return !session().isRunning(); };
    Command* file = addCommand(this, "browse", Text::tr("File…"), [this] { browseForFile(); });

    Command* start = addCommand(this, "run", Text::tr("Run"), [this] { run(); });
    start->withKeys("F5")->visibleIf(isIdle)->enabledIf(
        [this] { return !session().isRunning() && hasProgram(); });
    connect(m_program, &QLineEdit::returnPressed, start, &QAction::trigger);
    Command* stop = addCommand(this, "cancel", Text::tr("Stop"), [this] { session().cancel(); });
    stop->visibleIf([this] { return session().isRunning(); });

    const auto changeLimits = [this] { askForLimits(m_setup, Limits::of(m_kind), this); };
    m_limits = addCommand(this, "limits", limitsText(), changeLimits)
                   ->withToolTip(Text::tr("Change the limits"))
                   ->enabledIf(isIdle);
    return new WrappingRow(row({makeTestViewSwitch(workspace(), this), makeViewSwitch(), {m_program, 1}}),
                           row({spacer, file, primaryButtonFor(start), stop, m_limits}));
}

QWidget* ProgramBar::makeViewSwitch() {
    Command* statement = addCommand(this, "showStatement", Text::tr("Statement"),
                                    [this] { session().setShowsStatement(true); });
    statement->checkedIf([this] { return session().showsStatement(); });
    Command* tests = addCommand(this, "showTests", Text::tr("Tests", "a view"),
                                [this] { session().setShowsStatement(false); });
    tests->checkedIf([this] { return !session().showsStatement(); });
    return segmentedControl("views", Text::tr("View"), {statement, tests});
}

QString ProgramBar::limitsText() const {
    const Limits limits = m_ownProgram.limits();
    return inSeconds(limits.time) + ", " + Text::tr("%1 MB").arg(limits.megabytes);
}

QString ProgramBar::programFolder() const {
    return QFileInfo(m_ownProgram.command().value(0)).path();
}

void ProgramBar::browseForFile() {
    const QString path = QFileDialog::getOpenFileName(this, Text::tr("Choose your program"), programFolder());
    if (!path.isEmpty())
        m_ownProgram.choose(QDir::toNativeSeparators(path));
}

void ProgramBar::run() {
    const QStringList command = m_ownProgram.command();
    if (command.size() != 1 || !QFileInfo(command.front()).isDir()) {
        session().stressTest(options());
        return;
    }
    const Workspace::Change change(workspace());
    workspace().classes().openFolder(command.front());
    workspace().showClass();
    workspace().grading().gradeWhatIsNew();
}

void ProgramBar::onTestKept() {
    if (session().report())
        session().testAgain(options());
}

void ProgramBar::refresh() {
    if (m_program->text() != program())
        m_program->setText(program());
    m_limits->setText(limitsText());
    refreshCommands(this);
}

} // namespace lineup::app
