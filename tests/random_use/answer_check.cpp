#include "random_use/answer_check.h"

#include "gui/editors/board_view.h"
#include "gui/editors/die_view.h"
#include "random_use/screen.h"
#include "support/reference.h"

namespace lineup::test {
namespace {

using Mark = app::CandidateRow::Mark;

/// Null while the page shows something other than a puzzle.
const app::Page* pageOnShow(const User& user) {
    const app::Page* page = visibleIn<app::Page>(user.window()).value(0);
    return page && !visibleIn<app::LineupView>(user.window()).isEmpty() ? page : nullptr;
}

/// During a drag, the page shows what the puzzle would become.
std::optional<Puzzle> puzzleOnShow(const User& user) {
    const app::Document* document = user.workspace().editedDocument();
    return document ? document->shownDraft().puzzle : user.workspace().puzzle();
}

QList<app::CandidateRow> rowsOn(const app::Page& page) {
    QList<app::CandidateRow> rows = page.findChild<app::LineupView*>()->rows();
    rows.removeIf([](const app::CandidateRow& row) { return row.number == app::Task::nobody; });
    return rows;
}

bool hasVerdict(const app::CandidateRow& row) {
    return row.mark == Mark::Fits || row.mark == Mark::Fails;
}

/// Nothing if there is no such box on show.
std::optional<QString> textIn(const app::Page& page, const char* name) {
    const auto* box = page.findChild<QPlainTextEdit*>(name);
    return box && box->isVisible() ? std::optional(box->toPlainText()) : std::nullopt;
}

bool isPictured(const Path& path, const app::Page& page) {
    const app::BoardScene& scene = page.editor()->findChild<app::BoardView*>()->scene();
    return !scene.waypoints.empty() &&
           std::ranges::all_of(scene.waypoints, [&](const app::BoardScene::Waypoint& stop) {
               return stop.number <= path.moveCount() && path.squares()[stop.number] == stop.square;
           });
}

bool isPictured(const Highlights& highlights, const app::Page& page) {
    return page.editor()->viewpoint().nearest ||
           page.editor()->findChild<app::BoardView*>()->scene().lit == highlights.lit;
}

bool isPictured(const Dice& dice, const app::Page& page) {
    return dynamic_cast<const app::DieView&>(*page.editor()->findChild<QWidget*>("die")).scene().dice == dice;
}

QString faultInPuzzle(const Puzzle& puzzle, const app::Page& page) {
    if (!std::visit([&](const auto& evidence) { return isPictured(evidence, page); }, puzzle))
        return "The picture shows another puzzle";
    const Kind kind = kindOf(puzzle);
    const auto typed = read(textIn(page, "puzzleText").value_or("").toStdString(), {kind, kind}).puzzle;
    return typed && typed != puzzle ? "The text shows another puzzle" : QString();
}

QString faultInLineup(const Answer& answer, const app::Page& page) {
    const QList<app::CandidateRow> rows = rowsOn(page);
    for (const app::CandidateRow& row : rows) {
        if (row.who != candidateAt(answer.kind(), row.number))
            return "The lineup is another kind's";
        if (hasVerdict(row) && (row.mark == Mark::Fits) != answer.contains(row.number))
            return "The lineup is wrong about " + row.name;
    }
    return {};
}

QString faultInAnswerText(const QString& expected, const app::Page& page) {
    for (const char* name : {"answerText", "rightOutput"}) {
        const QString shown = textIn(page, name).value_or("");
        const bool isDue = textIn(page, name) && std::ranges::all_of(rowsOn(page), hasVerdict);
        if ((isDue || !shown.isEmpty()) && shown != expected)
            return QString("%1 says “%2”").arg(name, shown);
    }
    return {};
}

} // namespace

QString faultInAnswers(const User& user) {
    const app::Page* page = pageOnShow(user);
    if (!page)
        return {};
    const std::optional<Puzzle> puzzle = puzzleOnShow(user);
    if (!puzzle)
        return leakBeyond({}, user).isEmpty() ? QString() : "There is an answer, but no puzzle";
    if (kindOf(*puzzle) != user.workspace().kind())
        return "The puzzle is another tab's";

    const bool isOutOfDate =
        user.workspace().mode() != app::Mode::Practice && user.workspace().tabDocument().hasTextError();
    QString fault = faultInPuzzle(*puzzle, *page);
    if (fault.isEmpty())
        fault = faultInLineup(reference::answer(*puzzle), *page);
    if (fault.isEmpty())
        fault =
            faultInAnswerText(isOutOfDate ? QString() : textOf(reference::answer(*puzzle)).trimmed(), *page);
    if (fault.isEmpty() && user.workspace().isAnswerVisible() &&
        !std::ranges::all_of(rowsOn(*page), hasVerdict))
        fault = "The lineup leaves out a verdict";
    if (const app::Task* task = user.workspace().task(); fault.isEmpty() && task && task->isOpen()) {
        QSet<int> revealed;
        for (const int candidate : task->givenAway)
            revealed << candidate;
        fault = leakBeyond(revealed, user);
    }
    return fault.isEmpty() ? fault : fault + ", for the puzzle\n" + textOf(*puzzle);
}

QString leakBeyond(const QSet<int>& revealed, const User& user) {
    const app::Page* page = pageOnShow(user);
    if (!page)
        return {};
    const QList<app::CandidateRow> rows = rowsOn(*page);
    const app::Viewpoint& viewpoint = page->editor()->viewpoint();
    for (const app::CandidateRow& row : rows) {
        if (revealed.contains(row.number))
            continue;
        if (hasVerdict(row) || !row.reason.isEmpty())
            return "the lineup has a verdict on " + row.name;
        if (puzzleOnShow(user) && viewpoint.candidate == row.number && !viewpoint.hintOnly)
            return "the picture has the proof for " + row.name;
        for (const char* name : {"answerText", "rightOutput", "programOutput"}) {
            if (!textIn(*page, name).value_or("").isEmpty())
                return "the answer is on show as text";
        }
    }
    return {};
}

} // namespace lineup::test
