#include "gui/widgets/side_panel.h"

#include "gui/widgets/parts.h"
#include "presentation/text.h"

namespace lineup::app {

SidePanel::SidePanel(const char* name, const QString& title) {
    setObjectName(name);
    QAction* close = makeAction(this, "closePanel", Text::tr("Close the panel"), Symbol::Cross);
    connect(close, &QAction::triggered, this, &SidePanel::closeRequested);
    QToolButton* button = buttonFor(close);
    button->setAutoRaise(true);

    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel("panelTitle", title), 1);
    top->addWidget(button);
    m_column->setContentsMargins({});
    m_column->addLayout(top);
}

} // namespace lineup::app
