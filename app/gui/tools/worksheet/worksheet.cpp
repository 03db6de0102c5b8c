#include "gui/tools/worksheet/worksheet.h"

#include "gui/drawing/illustrate.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <set>

namespace lineup::app {
namespace {

using Items = Paper::Items;

constexpr qreal gutter = 40;
constexpr qreal halfWidth = (Paper::width - gutter) / 2;
constexpr Paper::Font bold{Paper::body.size, true};

/// Adds a paragraph below all that is there.
void addBelow(Items& items, const QString& text, Paper::Font type = Paper::body, qreal width = Paper::width) {
    items.push_back(Paper::paragraph({0, Paper::bottomOf(items) + 6}, width, text, type));
}

Paper::Item rule(qreal left, qreal top) {
    return {{left, top, Paper::width - left, 0}, Paper::Outline{}};
}

QString nameAndRule(Kind kind, int candidate) {
    const auto own = candidateRule(kind, candidate);
    return candidateTitle(kind, candidate) + (own ? ": " + *own : QString());
}

Items heading(const QString& name) {
    Items items{Paper::paragraph({}, halfWidth, name.isEmpty() ? Text::tr("Who could have done this?") : name,
                                 Paper::heading),
                Paper::paragraph({halfWidth + gutter, 0}, halfWidth, Text::tr("Name:"))};
    items.push_back(rule(halfWidth + (5 * gutter), items.back().rect.bottom()));
    addBelow(items, Text::tr("In each puzzle, tick everyone who fits. There may be several."));
    return items;
}

/// On paper, a drawing is too crowded if the path is long or returns to a square.
bool isLegible(const Path& path) {
    constexpr int maxMoves = 8;
    return path.moveCount() <= maxMoves &&
           std::set<Square>(path.squares().begin(), path.squares().end()).size() == path.squares().size();
}

void listSquares(Paper& paper, qsizetype index, const Puzzle& puzzle) {
    const auto* path = std::get_if<Path>(&puzzle);
    if (!path || isLegible(*path))
        return;
    // Each line is as high as this one, so the thousands that there may be need no measuring.
    const Paper::Item model =
        Paper::paragraph({}, Paper::width, Text::tr("The whole path of puzzle %1:").arg(index + 1));
    paper.add({model}, gutter / 2);
    constexpr std::size_t perLine = 24;
    for (auto rest = path->squares(); !rest.empty(); rest = rest.subspan(std::min(perLine, rest.size()))) {
        std::string names;
        for (const Square square : rest.first(std::min(perLine, rest.size())))
            names += square.name() + "  ";
        paper.add({{model.rect, Paper::Paragraph{toQString(names).trimmed()}}}, 0);
    }
}

/// Half of a page's width: the question, over the picture and a tick box for each candidate.
Items taskFor(const Worksheet& sheet, qsizetype index) {
    constexpr qreal box = 42;
    constexpr qreal portrait = 60;
    const Task& task = sheet.lesson.tasks.at(index);
    const Kind kind = task.asked.kind();
    Items items;
    addBelow(items, QString::number(index + 1) + ". " + wordsFor(kind).question, bold, halfWidth);
    if (sheet.withTitles)
        addBelow(items, task.entry->title.left(120), Paper::body, halfWidth);
    if (kind == Kind::Highlights)
        addBelow(items, reminderFor(task.entry->puzzle, sheet.lesson.level), Paper::body, halfWidth);
    // A collector's rule needs the room of a portrait, and some of the picture's.
    const bool hasRules = candidateRule(kind, 0).has_value();
    const qreal side = hasRules ? 450 : 610;
    qreal top = Paper::bottomOf(items) + (gutter / 4);
    items.push_back({{0, top, side, side}, illustratePuzzle(task.entry->puzzle).scene});
    const auto addRow = [&](const QString& text, qreal left) {
        items.push_back({{side + (gutter / 2), top + 10, box, box}, Paper::Outline{}});
        items.push_back(Paper::paragraph({left, top + 8}, halfWidth - left, text));
        top = std::max(top + portrait, items.back().rect.bottom());
    };
    const qreal afterBox = side + box + gutter;
    for (const int candidate : task.asked) {
        if (!hasRules)
            items.push_back({{afterBox, top, portrait, portrait}, candidateAt(kind, candidate)});
        addRow(nameAndRule(kind, candidate), hasRules ? afterBox : afterBox + portrait + 6);
    }
    addRow(nobodyIn(task), afterBox);
    return items;
}

/// The answer, and the reason of the candidate who matters most.
Items keyFor(qsizetype index, const Task& task) {
    const QString answer = task.answer.empty() ? nobodyIn(task) : titlesIn(task.answer).join(", ");
    Items items{rule(0, 0)};
    addBelow(items, QString::number(index + 1) + ". " + answer, bold);
    if (const auto best = bestMatch(task.entry->puzzle, task.asked))
        addBelow(items, verdictLine(task.entry->puzzle, *best, task.answer.contains(*best)));
    return items;
}

} // namespace

Paper Worksheet::layOut() const {
    const QList<Task>& tasks = lesson.tasks;
    Paper paper(size);
    paper.add(heading(lesson.name), 0);
    for (qsizetype first = 0; first < tasks.size(); first += 2) {
        Items pair = taskFor(*this, first);
        for (Paper::Item item : first + 1 < tasks.size() ? taskFor(*this, first + 1) : Items()) {
            item.rect.translate(halfWidth + gutter, 0);
            pair.push_back(item);
        }
        paper.add(pair, 2 * gutter);
        for (qsizetype i = first; i < std::min(first + 2, tasks.size()); ++i)
            listSquares(paper, i, tasks[i].entry->puzzle);
    }
    if (!withKey)
        return paper;
    paper.startPage();
    paper.add({Paper::paragraph({}, Paper::width, Text::tr("Answer key"), Paper::heading)}, 0);
    for (qsizetype i = 0; i < tasks.size(); ++i)
        paper.add(keyFor(i, tasks[i]), gutter / 4);
    return paper;
}

} // namespace lineup::app
