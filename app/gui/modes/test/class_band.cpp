#include "gui/modes/test/class_band.h"

#include "gui/widgets/command.h"

namespace lineup::app {

ClassBand::ClassBand(Workspace& workspace, const std::function<void()>& findFolder)
    : m_classes(workspace.classes()), m_grading(workspace.grading()) {
    Command* find = addCommand(this, "findFolder", Text::tr("Find the folder…"), findFolder);
    addButtons({find->visibleIf([this] { return m_grading.isFolderMissing(); })});
    addReplyButton("firstReply", 0);
    addReplyButton("secondReply", 1);
}

void ClassBand::refresh() {
    const bool isEmpty = m_classes.sheet().rows.isEmpty() && m_grading.activity() == Grading::Activity::Idle;
    const std::optional<ClassQuestion> asked = question();
    if (m_grading.isFolderMissing())
        setOutcome(Tone::Warning, {Text::tr("The class’s files are not in its folder"),
                                   Text::tr("The marks are as they were saved.")});
    else if (asked)
        setOutcome(Tone::Warning, asked->sentences, noteOnOtherQuestions());
    else if (isEmpty)
        setOutcome(Tone::Plain, {Text::tr("This folder has no programs"),
                                 Text::tr("Put the pupils’ files into it, or choose another.")});
    setVisible(m_grading.isFolderMissing() || asked || isEmpty);
    refreshCommands(this);
}

QString ClassBand::noteOnOtherQuestions() const {
    const int others = m_classes.sheet().questionCount() - 1;
    return others > 0 ? Text::tr("%n more question(s) will follow.", nullptr, others) : QString();
}

std::optional<ClassQuestion> ClassBand::question() const {
    // Questions come and go while the programs are being graded, so they wait for its end.
    if (m_grading.isGrading() || m_grading.isFolderMissing())
        return std::nullopt;
    return nextQuestionAbout(m_classes, window());
}

void ClassBand::addReplyButton(const char* name, std::size_t index) {
    const auto reply = [this, index] { return question().value_or(ClassQuestion()).replies.at(index); };
    Command* command = addCommand(this, name, {}, [reply] { reply().give(); });
    command->oncePerPress()->withText([reply] { return reply().text; });
    addButtons({command->visibleIf([reply] { return !reply().text.isEmpty(); })});
}

} // namespace lineup::app
