#include "gui/modes/test/program_bar.h"

#include "gui/model/settings.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"

#include <lineup/internal/validate.h>

#include <QFileDialog>
#include <QSpinBox>
#include <QWidget>

namespace lineup::app {
namespace {

/// Asks for the time and the memory that one test may take, and stores them in the setup.
void askForLimits(Setting<TestSetup>& setup, Limits judges, QWidget* parent) {
    using Seconds = std::chrono::duration<double>;
    auto* dialog = new FormDialog(Text::tr("Limits for one test"), parent);
    auto* seconds = new QDoubleSpinBox;
    seconds->setDecimals(1);
    seconds->setRange(0.1, Seconds(Limits::maxTime).count());
    seconds->setSingleStep(0.5);
    auto* megabytes = new QSpinBox;
    megabytes->setRange(1, Limits::maxMegabytes);
    megabytes->setSingleStep(64);
    const auto show = [=](Limits limits) {
        seconds->setValue(Seconds(limits.time).count());
        megabytes->setValue(limits.megabytes);
    };
    show(setup.get().limits.value_or(judges));

    auto* reset = new QPushButton(Text::tr("Use the judge’s limits"));
    reset->setAutoDefault(false);
    QObject::connect(reset, &QPushButton::clicked, [=] { show(judges); });
    dialog->addButton("setLimits", Text::tr("OK"), [=, &setup] {
        const Limits chosen{std::chrono::round<std::chrono::milliseconds>(Seconds(seconds->value())),
                            megabytes->value()};
        setup.set({setup.get().program, chosen == judges ? std::nullopt : std::optional(chosen)});
    });
    dialog->form()->addRow(Text::tr("Processor time, in seconds:"), seconds);
    dialog->form()->addRow(Text::tr("Memory, in megabytes:"), megabytes);
    dialog->form()->addRow(reset);
    dialog->open();
}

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
    : m_kind(kind), m_workspace(workspace), m_setup(workspace.settings().testSetups[kind]),
      m_session(workspace.testSession(kind)) {
    const auto isIdle = [this] { return !m_session.isRunning(); };
    const auto canRun = [this] {
        return !m_session.isRunning() && !m_session.hasOpenGrade() && !program().trimmed().isEmpty();
    };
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
    m_back = buttonFor(addCommand(this, "backToClass", Text::tr("← Back to the class"),
                                  [this] { m_workspace.backToClass(); })
                           ->withKeys("Alt+Left")
                           ->visibleIf([this] { return m_session.hasOpenGrade(); }));
    m_limits = addCommand(this, "limits", {}, [this] { askForLimits(m_setup, Limits::of(m_kind), this); })
                   ->withToolTip(Text::tr("Change the limits"))
                   ->enabledIf(isIdle);
    const auto view = [this](const char* name, const QString& text, bool statement) {
        const auto choose = [this, statement] { m_session.setShowsStatement(statement); };
        return addCommand(this, name, text, choose)->checkedIf([this, statement] {
            return m_session.showsStatement() == statement;
        });
    };
    QWidget* views = segmentedControl("views", Text::tr("View"),
                                      {view("showStatement", Text::tr("Statement"), true),
                                       view("showTests", Text::tr("Tests", "a view"), false)});
    addInputCommands();

    m_program->setObjectName("program");
    m_program->setAccessibleName(Text::tr("Program"));
    m_program->setPlaceholderText(
        Text::tr("Drop your source file or a class’s folder here, or type a command"));
    m_program->setAcceptDrops(false);
    m_program->setMinimumHeight(controlHeight(this));
    m_controls =
        widgetWith(row({views, {m_program, 1}, file, folder, primaryButtonFor(start), stop, m_limits}));
    setLayout(row({m_back, {m_controls, 1}}));
    layout()->setAlignment(m_back, Qt::AlignLeft);
    m_afterSave.setSingleShot(true);
    m_afterSave.setInterval(40);

    connect(m_program, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_setup.set({text, m_setup.get().limits}); });
    connect(m_program, &QLineEdit::returnPressed, start, &QAction::trigger);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_afterSave, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_afterSave, qOverload<>(&QTimer::start));
    connect(&m_afterSave, &QTimer::timeout, this, &ProgramBar::runIfSaved);
}

void ProgramBar::addInputCommands() {
    const auto runHere = [this] {
        if (m_session.hasOpenGrade())
            m_session.runOnInput(m_session.report()->options.command, m_session.report()->options.limits);
        else
            m_session.runOnInput(commandIn(program()), limits());
    };
    const auto keep = [this] {
        m_workspace.addToCollection();
        if (m_session.report() && !m_session.hasOpenGrade())
            run();
    };
    const auto canKeep = [this] {
        const std::optional<Puzzle> puzzle = m_workspace.puzzle();
        const std::vector<Puzzle> own = m_workspace.collection().tests(m_kind);
        return !m_session.isRunning() && puzzle && meetsConstraints(*puzzle) &&
               own.size() < Collection::maxTests && std::ranges::count(own, *puzzle) == 0;
    };
    m_inputCommands << addCommand(this, "runHere", Text::tr("Run this input"), runHere)
                           ->withKeys("F6")
                           ->enabledIf([this] {
                               return !m_session.isRunning() && m_workspace.puzzle() &&
                                      (m_session.hasOpenGrade() || !program().trimmed().isEmpty());
                           });
    m_inputCommands << addCommand(this, "keepTest", Text::tr("Keep as my test"), keep)->enabledIf(canKeep);
}

void ProgramBar::browse(bool forFolder) {
    const QString start = QFileInfo(commandIn(program()).value(0)).path();
    const QString path =
        forFolder ? QFileDialog::getExistingDirectory(this, Text::tr("Choose a folder of programs"), start)
                  : QFileDialog::getOpenFileName(this, Text::tr("Choose your program"), start);
    if (!path.isEmpty())
        m_setup.set({QDir::toNativeSeparators(path), m_setup.get().limits});
}

void ProgramBar::run() {
    const QStringList command = commandIn(program());
    if (command.size() == 1 && QFileInfo(command.front()).isDir())
        m_workspace.grade(command.front());
    else
        m_session.stressTest(command, limits(), m_workspace.collection().tests(m_kind));
}

/// An editor may save by renaming a new file over the old one, so the folder is watched too.
void ProgramBar::watchSource() {
    const QFileInfo file(m_session.report() ? m_session.report()->options.source.path : QString());
    if (file.isFile() && !m_watcher.files().contains(file.absoluteFilePath())) {
        // On Windows, a watched folder keeps those above it from being renamed.
        for (const QString& path : m_watcher.files() + m_watcher.directories())
            m_watcher.removePath(path);
        m_watcher.addPaths({file.absoluteFilePath(), file.absolutePath()});
        m_afterSave.start();
    }
}

void ProgramBar::runIfSaved() {
    watchSource();
    const std::optional<Report>& report = m_session.report();
    if (!report || m_session.hasOpenGrade() || report->options.command != commandIn(program()))
        return;
    const QByteArray saved = Source::in(report->options.command).bytes;
    if (saved.isEmpty() && !report->options.source.bytes.isEmpty()) {
        m_session.markOutdated();
    } else if (saved != report->options.source.bytes || m_session.isOutdated()) {
        m_session.shutDown();
        run();
    }
}

void ProgramBar::refresh() {
    if (m_program->text() != program())
        m_program->setText(program());
    // The verdict must not appear under another program's name.
    m_controls->setHidden(m_session.hasOpenGrade());
    setFocusProxy(m_session.hasOpenGrade() ? m_back : m_program);
    m_program->setReadOnly(m_session.isRunning());
    m_limits->setText(inSeconds(limits().time) + ", " + Text::tr("%1 MB").arg(limits().megabytes));
    refreshCommands(this);
    watchSource();
}

} // namespace lineup::app
