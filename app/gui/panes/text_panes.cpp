#include "gui/panes/text_panes.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {

TextPanes::TextPanes(Document& document, Setting<bool>& shown, const TextCommands& commands)
    : m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_answer(TextBox::readOnly("answerText", Text::tr("Answer"))),
      m_problem(new Banner("textProblem", false)), m_notice(quietLabel("textNotice")) {
    QToolButton* copyAnswer = buttonFor(commands.copyAnswer);
    m_answer->viewport()->setLayout(column({row({{}, copyAnswer}), {}}));
    copyAnswer->setCursor(Qt::ArrowCursor);
    QWidget* boxes = widgetWith(row({{m_puzzleText, 1}, {m_answer, 1}}));

    Command* fold = addCommand(this, "foldText", Text::tr("Text"), [&shown] {
                        shown.set(!shown.get());
                    })->withIcon("expanded");
    QToolButton* foldButton = buttonFor(fold);
    foldButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setLayout(column({row({foldButton, {}, commands.importFiles, commands.exportPuzzle, commands.copyPuzzle}),
                      boxes, m_problem, m_notice}));
    const auto applyFolding = [fold, boxes, &shown] {
        boxes->setVisible(shown.get());
        fold->withIcon(shown.get() ? "expanded" : "next");
        fold->setToolTip(shown.get() ? Text::tr("Hide the text") : Text::tr("Show the text"));
    };
    applyFolding();
    connect(&shown, &SettingBase::changed, this, applyFolding);
}

void TextPanes::refresh(const std::optional<Answer>& answer, const QString& placeholder) {
    m_puzzleText->refresh();
    showErrorAndNotices();
    m_answer->showText(answer ? toQString(toText(*answer)).trimmed() : QString());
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
