#include "gui/panes/text_panes.h"

#include "gui/widgets/parts.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {
namespace {

QLayout* titled(QWidget* box, QAction* copy) {
    QToolButton* button = buttonFor(copy);
    button->setAutoRaise(true);
    button->setMinimumHeight(0);
    button->setAccessibleName(copy->text().remove('&'));
    return column({row({{quietLabel("paneTitle", box->accessibleName()), 1}, button}), {box, 1}});
}

} // namespace

TextPanes::TextPanes(Document& document, QAction* copyPuzzle, QAction* copyAnswer)
    : m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_answer(TextBox::readOnly("answerText", Text::tr("Answer"))),
      m_problem(new Banner("textProblem", false)), m_notice(quietLabel("textNotice")) {
    setLayout(column({{row({{titled(m_puzzleText, copyPuzzle), 1}, {titled(m_answer, copyAnswer), 1}}), 1},
                      m_problem,
                      m_notice}));
    showReading();
    connect(&document, &Document::changed, this, &TextPanes::showReading);
}

void TextPanes::showAnswer(const std::optional<Answer>& answer, const QString& placeholder) {
    const QString text = answer ? toQString(toText(*answer)).trimmed() : QString();
    if (text != m_answer->toPlainText())
        m_answer->setPlainText(text);
    m_answer->setPlaceholderText(placeholder);
}

void TextPanes::resizeEvent(QResizeEvent*) {
    const bool narrow = width() < 22 * em(this);
    for (QToolButton* copy : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        copy->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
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
