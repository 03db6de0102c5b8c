#include "gui/panes/text_panes.h"

#include "gui/widgets/parts.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {

TextPanes::TextPanes(Document& document, const TextActions& actions)
    : m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_answer(TextBox::readOnly("answerText", Text::tr("Answer"))),
      m_problem(new Banner("textProblem", false)), m_notice(quietLabel("textNotice")) {
    QToolButton* copyAnswer = buttonFor(actions.copyAnswer);
    m_answer->viewport()->setLayout(column({row({{}, copyAnswer}), {}}));
    copyAnswer->setCursor(Qt::ArrowCursor);
    QWidget* boxes = holding(row({{m_puzzleText, 1}, {m_answer, 1}}));

    // Not the action's own button, which would look pressed for as long as the boxes are shown.
    QToolButton* fold = buttonFor(makeAction(this, "foldText", Text::tr("Text"), Symbol::Unfolded));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setLayout(column({row({fold, {}, actions.importFiles, actions.exportPuzzle, actions.copyPuzzle}), boxes,
                      m_problem, m_notice}));
    const auto unfold = [fold, boxes](bool unfolded) {
        boxes->setVisible(unfolded);
        fold->defaultAction()->setIcon(iconOf(unfolded ? Symbol::Unfolded : Symbol::Next));
        fold->defaultAction()->setToolTip(unfolded ? Text::tr("Hide the text") : Text::tr("Show the text"));
    };
    unfold(actions.unfold->isChecked());
    connect(fold, &QToolButton::triggered, actions.unfold, &QAction::trigger);
    connect(actions.unfold, &QAction::toggled, this, unfold);
    showReading();
    connect(&document, &Document::changed, this, &TextPanes::showReading);
}

void TextPanes::showAnswer(const std::optional<Answer>& answer, const QString& placeholder) {
    m_answer->showText(answer ? toQString(toText(*answer)).trimmed() : QString());
    m_answer->setPlaceholderText(placeholder);
}

void TextPanes::showReading() {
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
