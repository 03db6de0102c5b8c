#include "gui/modes/test/statement_view.h"

#include "gui/drawing/icons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/markdown_view.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/text_box.h"
#include "judge/package.h"
#include "presentation/language.h"
#include "presentation/text.h"

#include <lineup/internal/generate.h>

#include <QScrollArea>

namespace lineup::app {

QWidget* makeStatementView(Kind kind, const std::function<void(const Puzzle&)>& copy) {
    auto* statement = new MarkdownView("statement", Text::tr("Statement"));
    statement->showMarkdown(statementOf(kind, languageCode()));
    auto* list = new QWidget;
    auto* rows = new QVBoxLayout(list);
    for (int number = 1; const Puzzle& sample : samples(kind)) {
        TextBox* input = TextBox::readOnly("sampleInput", Text::tr("Input"));
        TextBox* answer = TextBox::readOnly("sampleAnswer" + QByteArray::number(number), Text::tr("Answer"));
        input->showText(judgeText(sample).trimmed());
        answer->showText(judgeText(solve(sample)).trimmed());
        rows->addLayout(row(
            {{headingLabel("sample", Text::tr("Sample %1").arg(number++)), 1},
             addCommand(list, "copySample", Text::tr("Copy the input"), [copy, sample] { copy(sample); })}));
        QLabel* picture = plainLabel("samplePicture");
        picture->setPixmap(thumbnailOf(sample).pixmap(QSize(11, 11) * em(picture)));
        rows->addLayout(row({picture,
                             {column({shortLabel("sampleHeading", Text::tr("Input")), input}), 1},
                             {column({shortLabel("sampleHeading", Text::tr("Output")), answer}), 2}}));
    }
    auto* area = new QScrollArea;
    area->setWidget(list);
    area->setWidgetResizable(true);
    area->setBackgroundRole(QPalette::Base);
    QWidget* view = widgetWith(row({{statement, 1}, {area, 1}}));
    view->setFocusProxy(statement);
    return view;
}

} // namespace lineup::app
