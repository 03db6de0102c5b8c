#include "gui/panes/text_panes.h"

#include "gui/widgets/banner.h"
#include "gui/widgets/parts.h"
#include "gui/widgets/text_box.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

#include <QGridLayout>

namespace lineup::app {
namespace {

QLayout* header(const QString& title, QAction* copy) {
    QToolButton* button = buttonFor(copy);
    button->setAutoRaise(true);
    button->setMinimumHeight(0);
    button->setAccessibleName(copy->text().remove('&'));
    auto* row = new QHBoxLayout;
    row->addWidget(quietLabel("paneTitle", title), 1);
    row->addWidget(button);
    return row;
}

} // namespace

TextPanes::TextPanes(Document& document, QAction* copyPuzzle, QAction* copyAnswer)
    : m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_answer(TextBox::readOnly("answerText", Text::tr("Answer"))),
      m_problem(new Banner("textProblem", false)), m_notice(quietLabel("textNotice")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addLayout(header(Text::tr("Puzzle as text"), copyPuzzle), 0, 0);
    grid->addLayout(header(Text::tr("Answer"), copyAnswer), 0, 1);
    grid->addWidget(m_puzzleText, 1, 0);
    grid->addWidget(m_answer, 1, 1);
    grid->addWidget(m_problem, 2, 0, 1, 2);
    grid->addWidget(m_notice, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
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
    m_problem->setMessage(reading.error ? describeWithPlace(*reading.error) : QString());
    const QString notices = reading.error ? QString() : describeNotices(reading);
    m_notice->setText(notices);
    m_notice->setVisible(!notices.isEmpty());
}

} // namespace lineup::app
