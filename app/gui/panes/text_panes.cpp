#include "gui/panes/text_panes.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/errors.h"
#include "presentation/text.h"

namespace lineup::app {

TextPanes::TextPanes(Document& document, const TextCommands& commands)
    : m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_answer(TextBox::readOnly("answerText", Text::tr("Answer"))),
      m_problem(new Banner("textProblem", Banner::Form::Narrow)), m_notice(quietLabel("textNotice")),
      m_headings{headingLabel("inputHeading", Text::tr("Input")),
                 headingLabel("answerHeading", Text::tr("Answer"))} {
    QToolButton* fold = buttonFor(addCommand(this, "foldText", Text::tr("Hide the text"), [commands] {
                                      commands.fold->trigger();
                                  })->withIcon("next"));
    m_buttons = row({buttonFor(commands.importFiles, QSizePolicy::Minimum),
                     buttonFor(commands.exportPuzzle, QSizePolicy::Minimum),
                     buttonFor(commands.copyPuzzle, QSizePolicy::Minimum)});
    setLayout(column({row({{m_headings[0], 1}, fold}),
                      {m_puzzleText, 5},
                      m_problem,
                      m_notice,
                      m_buttons,
                      row({{m_headings[1], 1}, commands.copyAnswer}),
                      {m_answer, 2}}));
    fitToFont();
}

void TextPanes::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

/// The width depends on the buttons and the font alone, so that an error never moves the other columns.
void TextPanes::fitToFont() {
    constexpr int minLines = 13;
    for (QLabel* heading : std::as_const(m_headings))
        heading->setFont(scaled(font(), 1.2, QFont::Bold));
    m_buttons->invalidate();
    setFixedWidth(std::max(minLines * em(this), m_buttons->sizeHint().width()));
}

void TextPanes::refresh(const std::optional<Answer>& answer, const QString& placeholder) {
    m_puzzleText->refresh();
    showErrorAndNotices();
    m_answer->showText(answer ? judgeText(*answer).trimmed() : QString());
    m_answer->setPlaceholderText(placeholder);
}

void TextPanes::showErrorAndNotices() {
    const Reading& reading = m_document.reading();
    Warning problem{reading.error ? describeWithPlace(*reading.error) : QString()};
    if (reading.error && reading.error->code == ReadError::Code::CountMismatch && reading.error->actual > 0) {
        const QString count = QString::number(reading.error->actual - 1);
        problem.remedy = Text::tr("Change it to %1").arg(count);
        problem.apply = [this, count] { m_puzzleText->replaceError(count); };
    }
    m_problem->setWarning(problem);
    const QString notices = reading.error ? QString() : describeNotices(reading);
    m_notice->setText(notices);
    m_notice->setVisible(!notices.isEmpty());
}

} // namespace lineup::app
