#pragma once

#include "gui/model/workspace.h"
#include "gui/modes/test/class_question.h"
#include "gui/widgets/band.h"

namespace lineup::app {

/// Asks the coach about one thing at a time that Lineup cannot decide. It is hidden while there is none.
class ClassBand : public Band {
public:
    ClassBand(Workspace& workspace, const std::function<void()>& findFolder);

    void refresh();

private:
    std::optional<ClassQuestion> question() const;
    QString noteOnOtherQuestions() const;
    void addReplyButton(const char* name, std::size_t index);

    Classes& m_classes;
    Grading& m_grading;
};

} // namespace lineup::app
