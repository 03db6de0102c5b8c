#include "gui/tools/worksheet/worksheet.h"

#include "gui/drawing/illustrate.h"
#include "gui/model/examples.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <set>

namespace lineup::app {
namespace {

using Items = Paper::Items;

constexpr qreal gutter = 40;
/// A smaller picture would have lettering under ten points.
constexpr qreal pictureSide = 760;
constexpr qreal besidePicture = pictureSide + gutter;
constexpr qreal roomBeside = Paper::width - besidePicture;

/// Places paragraphs in a column, each below the last.
class Column {
public:
    Column(Items& items, QPointF corner, qreal width) : m_items(items), m_next(corner), m_width(width) {}

    void add(const QString& text, Paper::Font type = Paper::body, qreal gapBelow = 6) {
        m_items.push_back(Paper::paragraph(m_next, m_width, text, type));
        m_next.setY(m_items.back().rect.bottom() + gapBelow);
    }
    qreal bottom() const { return m_next.y(); }

private:
    Items& m_items;
    QPointF m_next;
    qreal m_width;
};

Paper::Item rule(qreal left, qreal top) {
    return {{left, top, Paper::width - left, 0}, Paper::Outline{}};
}

QString shortened(const QString& title) {
    constexpr qsizetype longest = 120;
    return title.size() > longest ? title.left(longest) + u'…' : title;
}

QString numbered(qsizetype index, const Entry& entry) {
    return QString::number(index + 1) + ". " + shortened(entry.title);
}

QString answerLine(const Answer& answer) {
    return answer.empty() ? wordsFor(answer.kind()).nobodyFits
                          : Text::tr("Answer: %1").arg(titlesIn(answer).join(", "));
}

Paper::Item picture(qreal top, const Scene& scene) {
    return {{0, top, pictureSide, pictureSide}, scene};
}

QString nameAndRule(Kind kind, int candidate) {
    const auto own = candidateRule(kind, candidate);
    return candidateTitle(kind, candidate) + (own ? ": " + *own : QString());
}

Items heading(const QString& title) {
    constexpr qreal labelRoom = 160;
    Items items{Paper::paragraph({}, Paper::width, title, Paper::title)};
    items.push_back(
        Paper::paragraph({0, Paper::bottomOf(items) + (gutter / 2)}, 2 * labelRoom, Text::tr("Name:")));
    items.push_back(rule(labelRoom, items.back().rect.bottom()));
    Column(items, {0, Paper::bottomOf(items) + (gutter / 2)}, Paper::width)
        .add(Text::tr("In each puzzle, tick everyone who fits. There may be several, or nobody."));
    return items;
}

Items rulesOf(Kind kind) {
    const KindWords words = wordsFor(kind);
    const Puzzle puzzle = defaultsFor(kind).firstPuzzle();
    const Illustration example =
        illustratePuzzle(puzzle, {candidateNamed(kind, defaultsFor(kind).firstCandidate)});
    Items items;
    Column whole(items, {}, Paper::width);
    whole.add(words.title + ". " + words.question, Paper::heading);
    for (const QString& paragraph : words.rules)
        whole.add(paragraph);

    items.push_back(picture(whole.bottom() + (gutter / 2), example.scene));
    Column beside(items, {besidePicture, whole.bottom() + gutter}, roomBeside);
    for (const int who : Answer::everyone(kind)) {
        if (candidateRule(kind, who))
            beside.add(nameAndRule(kind, who), Paper::body, 0);
    }
    beside.add(Text::tr("Example. %1 %2.").arg(example.caption, answerLine(solve(puzzle))));
    return items;
}

/// The picture, beside the question and a tick box for each candidate.
Items taskFor(qsizetype index, const Entry& entry) {
    constexpr qreal box = 42;
    const Kind kind = kindOf(entry.puzzle);
    Items items{picture(0, illustratePuzzle(entry.puzzle).scene)};
    Column text(items, {besidePicture, 0}, roomBeside);
    text.add(numbered(index, entry), Paper::heading);
    text.add(wordsFor(kind).question + ' ' + wordsFor(kind).reminder, Paper::body, gutter / 4);
    const qreal portrait = std::clamp((pictureSide - text.bottom()) / candidateCount(kind), 56.0, 90.0);
    qreal top = text.bottom();
    for (const int candidate : Answer::everyone(kind)) {
        const qreal left = besidePicture + box + portrait + gutter;
        items.push_back({{besidePicture, top + ((portrait - box) / 2), box, box}, Paper::Outline{}});
        items.push_back(
            {{besidePicture + box + (gutter / 2), top, portrait, portrait}, candidateAt(kind, candidate)});
        items.push_back(Paper::paragraph({left, top + ((portrait - box) / 2) - 2}, Paper::width - left,
                                         nameAndRule(kind, candidate)));
        top = std::max(top + portrait, items.back().rect.bottom());
    }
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

Items markingRow(qsizetype index, const Entry& entry) {
    constexpr qreal numberRoom = 130;
    const Answer answer = solve(entry.puzzle);
    return {rule(0, 0),
            Paper::paragraph({0, 8}, numberRoom, QString::number(index + 1), {Paper::body.size, true}),
            Paper::paragraph({numberRoom, 8}, Paper::width - numberRoom,
                             answer.empty() ? Text::tr("nobody") : titlesIn(answer).join(", "))};
}

/// Lit squares alone do not show why a piece fits, so the key puts one there. The queen needs the most
/// explaining.
Viewpoint viewpointForKey(const Puzzle& puzzle) {
    const Answer answer = solve(puzzle);
    Viewpoint viewpoint;
    for (const int candidate : std::holds_alternative<Highlights>(puzzle) ? answer : Answer(answer.kind())) {
        if (!viewpoint.candidate || Highlights::candidates.at(*viewpoint.candidate) == Piece::Queen)
            viewpoint.candidate = candidate;
    }
    return viewpoint;
}

Items keyFor(qsizetype index, const Entry& entry) {
    const Illustration illustration = illustratePuzzle(entry.puzzle, viewpointForKey(entry.puzzle));
    Items items{rule(0, 0), picture(gutter / 2, illustration.scene)};
    Column column(items, {besidePicture, gutter / 2}, roomBeside);
    column.add(numbered(index, entry), Paper::heading, 0);
    const Answer answer = solve(entry.puzzle);
    column.add(answerLine(answer), {Paper::body.size, true});
    for (const int candidate : Answer::everyone(answer.kind())) {
        column.add((answer.contains(candidate) ? "+ " : "− ") + candidateTitle(answer.kind(), candidate) +
                       ": " + reasonFor(entry.puzzle, candidate),
                   Paper::body, 0);
    }
    return items;
}

void addKey(Paper& paper, const Entries& entries) {
    paper.startPage();
    paper.add({Paper::paragraph({}, Paper::width, Text::tr("Answer key"), Paper::title)}, 0);
    for (qsizetype i = 0; i < entries.size(); ++i)
        paper.add(markingRow(i, *entries[i]), gutter / 4);
    for (qsizetype i = 0; i < entries.size(); ++i)
        paper.add(keyFor(i, *entries[i]), gutter);
}

} // namespace

Paper Worksheet::layOut() const {
    Paper paper(size);
    for (const Kind kind : allKinds) {
        if (withRules &&
            std::ranges::any_of(entries, [kind](const auto& entry) { return kindOf(entry->puzzle) == kind; }))
            paper.add(rulesOf(kind), gutter);
    }
    paper.startPage();
    paper.add(heading(title), 0);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        paper.add(taskFor(i, *entries[i]), 1.5 * gutter);
        listSquares(paper, i, entries[i]->puzzle);
    }
    if (withKey && !entries.isEmpty())
        addKey(paper, entries);
    return paper;
}

} // namespace lineup::app
