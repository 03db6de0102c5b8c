#include "gui/modes/test/hunt_panel.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "gui/widgets/text_box.h"
#include "presentation/hunt_words.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

#include <QFileDialog>
#include <QProcess>

namespace lineup::app {
namespace {

/// A file's path may have spaces in it. Anything else is split into words, but never goes to a shell.
QStringList commandIn(const QString& text) {
    return QFileInfo::exists(text) ? QStringList{text} : QProcess::splitCommand(text);
}

} // namespace

HuntPanel::HuntPanel(Workspace& workspace)
    : m_workspace(workspace), m_browse(makeAction(this, "browse", Text::tr("Browse…"))),
      m_run(makeAction(this, "run", {})), m_cancel(makeAction(this, "cancel", Text::tr("Cancel"))),
      m_advice(quietLabel("huntAdvice")), m_heading(plainLabel("huntHeading")),
      m_explanation(plainLabel("huntExplanation")),
      m_output(TextBox::readOnly("programOutput", Text::tr("Your output"))),
      m_expected(TextBox::readOnly("rightOutput", Text::tr("Right answer"))),
      m_errors(TextBox::readOnly("programErrors", Text::tr("Error messages"))) {
    m_program->setObjectName("program");
    m_program->setAccessibleName(Text::tr("Program"));
    m_program->setPlaceholderText(Text::tr("a.cpp, a.py or a command"));
    m_program->setText(workspace.preferences().program);
    m_heading->setFont(scaled(font(), 1, QFont::Bold));
    m_bar->setTextVisible(false);
    QAction* close = makeAction(this, "closePanel", Text::tr("Close the panel"), Symbol::Cross);
    const auto titled = [](QWidget* box) {
        return column({quietLabel("outputTitle", box->accessibleName()), {box, 1}});
    };
    const auto wide = [](QAction* action) { return buttonFor(action, QSizePolicy::Expanding); };
    m_comparison->setLayout(row({{titled(m_output), 1}, {titled(m_expected), 1}}));
    setLayout(column({panelHeading(Text::tr("Test my program"), close),
                      m_advice,
                      m_program,
                      row({wide(m_browse), wide(m_run), wide(m_cancel)}),
                      m_bar,
                      m_heading,
                      m_explanation,
                      {m_comparison, 4},
                      {m_errors, 8},
                      {}}));

    connect(m_browse, &QAction::triggered, this, &HuntPanel::browse);
    connect(m_run, &QAction::triggered, this, &HuntPanel::start);
    connect(m_cancel, &QAction::triggered, &m_task, &HuntTask::cancel);
    connect(close, &QAction::triggered, &m_task, &HuntTask::cancel);
    connect(close, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Explore); });
    connect(m_program, &QLineEdit::returnPressed, m_run, &QAction::trigger);
    connect(m_program, &QLineEdit::textChanged, this, &HuntPanel::refresh);
    connect(&workspace, &Workspace::preferencesChanged, this, &HuntPanel::refresh);
    connect(&m_task, &HuntTask::changed, this, &HuntPanel::follow);
    follow();
}

void HuntPanel::browse() {
    const QString path = QFileDialog::getOpenFileName(this, Text::tr("Choose your program"),
                                                      QFileInfo(m_program->text()).path());
    if (!path.isEmpty())
        m_program->setText(QDir::toNativeSeparators(path));
}

void HuntPanel::start() {
    const QString program = m_program->text().trimmed();
    m_workspace.set(&Preferences::program, program);
    m_task.start(m_workspace.preferences().tab, commandIn(program));
}

void HuntPanel::follow() {
    // A busy bar would go on animating, unseen.
    m_bar->setRange(0, m_task.isRunning() ? m_task.progress().total : 1);
    m_bar->setValue(m_task.progress().done);
    report(m_task.isRunning() ? describe(m_task.progress()) : QString());
    if (m_task.result())
        showResult(*m_task.result());
    refresh();
}

void HuntPanel::showResult(const Report& result) {
    const Trial* failure = result.failure();
    report(headline(result), explain(result).join("\n\n"),
           failure ? errorOutputOf(*failure) : compilerOutputOf(result));
    if (failure) {
        m_output->setPlainText(printable(failure->run.output));
        m_expected->setPlainText(toQString(toText(solve(failure->puzzle))));
        m_comparison->show();
    }
    announce(this, m_heading->text() + ". " + m_explanation->text());
}

void HuntPanel::report(const QString& heading, const QString& explanation, const QString& errors) {
    m_heading->setText(heading);
    m_explanation->setText(explanation);
    m_errors->setPlainText(errors);
    m_errors->setVisible(!errors.isEmpty());
    m_comparison->hide();
}

void HuntPanel::refresh() {
    const bool running = m_task.isRunning();
    m_run->setText(m_task.lastFailure(m_workspace.preferences().tab) ? Text::tr("Run again")
                                                                     : Text::tr("Run"));
    m_run->setEnabled(!running && !m_program->text().trimmed().isEmpty());
    m_browse->setEnabled(!running);
    m_cancel->setEnabled(running);
    m_bar->setVisible(running);
    if (!running) {
        m_advice->setText(
            Text::tr(
                "Your program for “%1” must read standard input and print the answer. It runs on this computer, with your rights.")
                .arg(wordsFor(m_workspace.preferences().tab).title));
    }
}

} // namespace lineup::app
