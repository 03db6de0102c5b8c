#include "gui/tools/help/rules_button.h"

#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace lineup::app {

void showRules(QWidget* parent, Kind kind) {
    const KindWords words = wordsFor(kind);
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("How this puzzle works"));
    dialog->setAccessibleDescription(words.rules.join(' '));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    dialog->setLayout(column({headingLabel("rulesHeading", words.question),
                              {plainLabel("rules", words.rules.join("\n\n")), 1},
                              buttons}));
    dialog->layout()->setContentsMargins(QMargins(1, 1, 1, 1) * em(dialog));
    dialog->layout()->setSpacing(em(dialog));
    const int width = 34 * em(dialog);
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

QToolButton* rulesButton(const std::function<Kind()>& kind) {
    QAction* action = makeAction(nullptr, "showRules", Text::tr("How this puzzle works"));
    action->setIconText(Text::tr("How it works"));
    QToolButton* button = buttonFor(action);
    action->setParent(button);
    QObject::connect(action, &QAction::triggered, button, [button, kind] { showRules(button, kind()); });
    return button;
}

} // namespace lineup::app
