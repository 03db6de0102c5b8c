#include "gui/panes/text_panes.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/errors.h"
#include "presentation/text.h"

namespace lineup::app {

TextPanes::TextPanes(Document& document, QAction* besideHeading, const QList<QAction*>& buttons)
    : ScrollingBox(new QWidget), m_document(document), m_puzzleText(new PuzzleTextEdit(document)),
      m_problem(new Banner("textProblem", Banner::Form::Lasting)), m_notice(quietLabel("textNotice")),
      m_buttons(buttonRow(buttons)), m_column(column({})) {
    addHeading(Text::tr("Input"), besideHeading);
    m_column->addLayout(column({{m_puzzleText, 1}, m_problem, m_notice, m_buttons}), 5);
    widget()->setLayout(m_column);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

TextBox* TextPanes::addBox(const char* name, const QString& heading, QAction* besideHeading) {
    TextBox* box = TextBox::readOnly(name, heading);
    addHeading(heading, besideHeading);
    m_column->addWidget(box, 3);
    return box;
}

void TextPanes::addHeading(const QString& text, QAction* beside) {
    QBoxLayout* line = row({{headingLabel("boxHeading", text), 1}});
    if (beside)
        line->addWidget(buttonFor(beside));
    m_column->addLayout(line);
}

/// The width depends on the buttons and the font alone, so that an error never moves the other columns.
QSize TextPanes::sizeHint() const {
    return {std::max(13 * em(this), m_buttons->sizeHint().width() + widthOfEdges()), 0};
}

void TextPanes::refresh() {
    m_puzzleText->refresh();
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
