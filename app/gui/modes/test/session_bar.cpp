#include "gui/modes/test/session_bar.h"

#include "gui/widgets/command.h"
#include "presentation/text.h"

#include <lineup/internal/validate.h>

namespace lineup::app {

SessionBar::SessionBar(Workspace& workspace, TestSession& session)
    : m_workspace(workspace), m_session(session) {
    Command* runHere =
        addCommand(this, "runHere", Text::tr("Run this input"), [this] { m_session.runOnInput(options()); });
    runHere->withKeys("F6")->enabledIf(
        [this] { return !m_session.isRunningOnInput() && m_workspace.puzzle() && hasProgram(); });
    Command* keep = addCommand(this, "keepTest", Text::tr("Keep as my test"), [this] {
        m_workspace.addToCollection();
        onTestKept();
    });
    keep->enabledIf([this] { return canKeepAsTest(); });
    m_inputCommands = {runHere, keep};
}

bool SessionBar::canKeepAsTest() const {
    const std::optional<Puzzle> puzzle = m_workspace.puzzle();
    if (m_session.isRunning() || !puzzle || !meetsConstraints(*puzzle))
        return false;
    const std::vector<Puzzle> own = m_workspace.collection().tests(kindOf(*puzzle));
    const bool isKept = std::ranges::count(own, *puzzle) > 0;
    return !isKept && own.size() < Collection::maxTests;
}

} // namespace lineup::app
