#include "gui/tools/worksheet/worksheet.h"

#include "gui/drawing/illustrate.h"
#include "gui/workspace/examples.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/candidates.h>

#include <QBuffer>
#include <QPdfWriter>

#include <set>

namespace lineup::app {
namespace {

using Items = Paper::Items;

constexpr qreal gap = 40;
constexpr qreal columnWidth = (Paper::width - (2 * gap)) / 2;

/// Sets text down a column, each paragraph below the last.
class Column {
public:
    Column(Items& items, QPointF corner, qreal width) : m_items(items), m_next(corner), m_width(width) {}

    void add(const QString& text, Paper::Type type = Paper::body, qreal gapBelow = 6) {
        m_items.push_back(Paper::words(m_next, m_width, text, type));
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
    constexpr qsizetype longest = 300;
    return title.size() > longest ? title.left(longest) + u'…' : title;
}

QString numbered(qsizetype index, const Entry& entry) {
    return QString::number(index + 1) + ". " + shortened(entry.title);
}

QString answerLine(const Answer& answer) {
    return answer.empty() ? wordsFor(answer.kind()).nobodyFits
                          : Text::tr("Answer: %1").arg(titlesIn(answer).join(", "));
}

Items heading(const QString& title) {
    Items items;
    Column column(items, {}, Paper::width);
    column.add(shortened(title), Paper::title, gap);
    constexpr qreal labelRoom = 300;
    items.push_back(Paper::words({0, column.bottom()}, labelRoom, Text::tr("Name:")));
    items.push_back(rule(labelRoom / 2, items.back().rect.bottom()));
    Column(items, {0, Paper::bottomOf(items) + (gap / 2)}, Paper::width)
        .add(Text::tr("In each puzzle, tick everyone who fits. There may be several, or nobody."));
    return items;
}

Items rulesOf(Kind kind) {
    constexpr qreal side = 440;
    const KindWords words = wordsFor(kind);
    const Puzzle puzzle = startersFor(kind).workedPuzzle();
    const Illustration example = illustratePuzzle(puzzle, {candidateNamed(kind, startersFor(kind).witness)});
    const qreal pictureWidth = side * aspectOf(example.scene);

    Items items{{{Paper::width - pictureWidth, 0, pictureWidth, side}, example.scene}};
    Column text(items, {}, Paper::width - pictureWidth - gap);
    text.add(words.title + ". " + words.question, Paper::heading);
    for (const QString& paragraph : words.rules)
        text.add(paragraph, Paper::note);

    // Collectors' rules go in two columns.
    const qreal top = Paper::bottomOf(items);
    std::array columns{Column(items, {0, top}, columnWidth),
                       Column(items, {columnWidth + gap, top}, columnWidth + gap)};
    for (const int who : Answer::everyone(kind)) {
        if (const auto own = candidateRule(kind, who))
            columns.at(2 * who / candidateCount(kind))
                .add(candidateTitle(kind, who) + ": " + *own, Paper::note, 0);
    }
    Column(items, {0, Paper::bottomOf(items) + 14}, Paper::width)
        .add(Text::tr("Example. %1 %2.").arg(example.caption, answerLine(solve(puzzle))), Paper::note);
    return items;
}

/// The question, the picture and a tick box for each candidate, with the pictures of a row level at `top`.
void addTask(Items& items, qreal left, qreal top, const Puzzle& puzzle) {
    constexpr qreal side = 640;
    constexpr qreal box = 38;
    constexpr qreal pitch = 62;
    const Kind kind = kindOf(puzzle);
    items.push_back({{left, top, side, side}, illustratePuzzle(puzzle).scene});
    for (const int candidate : Answer::everyone(kind)) {
        const QPointF corner(left + side + 20, top + 12 + (candidate * pitch));
        items.push_back({{corner, QSizeF(box, box)}, Paper::Outline{}});
        items.push_back(Paper::words(corner + QPointF(box + 12, 1), columnWidth - side - box - 32,
                                     candidateTitle(kind, candidate), Paper::note));
    }
}

/// On paper, a drawing is too crowded if the path is long or returns to a square.
bool isLegible(const Path& path) {
    constexpr int mostMoves = 8;
    const std::set<Square> visited(path.squares().begin(), path.squares().end());
    return path.moveCount() <= mostMoves && visited.size() == path.squares().size();
}

void listSquares(Paper& paper, qsizetype index, const Puzzle& puzzle) {
    const auto* path = std::get_if<Path>(&puzzle);
    if (!path || isLegible(*path))
        return;
    paper.add({Paper::words({}, Paper::width, Text::tr("The whole path of puzzle %1:").arg(index + 1))},
              gap / 2);
    constexpr std::size_t perLine = 30;
    for (auto rest = path->squares(); !rest.empty(); rest = rest.subspan(std::min(perLine, rest.size()))) {
        QStringList names;
        for (const Square square : rest.first(std::min(perLine, rest.size())))
            names << nameOf(square);
        paper.add({Paper::words({}, Paper::width, names.join("  "), Paper::note)}, 0);
    }
}

void addTaskRow(Paper& paper, const Entries& entries, qsizetype first) {
    const qsizetype end = std::min(first + 2, entries.size());
    const auto leftOf = [first](qsizetype index) { return index == first ? 0 : columnWidth + (2 * gap); };
    Items items;
    for (qsizetype i = first; i < end; ++i) {
        Column column(items, {leftOf(i), 0}, columnWidth);
        column.add(numbered(i, *entries[i]), Paper::heading);
        column.add(wordsFor(kindOf(entries[i]->puzzle)).question);
    }
    const qreal top = Paper::bottomOf(items) + 14;
    for (qsizetype i = first; i < end; ++i)
        addTask(items, leftOf(i), top, entries[i]->puzzle);
    paper.add(items, 2 * gap);
    for (qsizetype i = first; i < end; ++i)
        listSquares(paper, i, entries[i]->puzzle);
}

Items keyFor(qsizetype index, const Entry& entry) {
    constexpr qreal side = 340;
    Items items{rule(0, 0), {{0, 20, side, side}, illustratePuzzle(entry.puzzle).scene}};
    Column column(items, {side + gap, 16}, Paper::width - side - gap);
    column.add(numbered(index, entry), Paper::heading, 0);
    const Answer answer = solve(entry.puzzle);
    column.add(answerLine(answer));
    for (const int candidate : Answer::everyone(kindOf(entry.puzzle)))
        column.add(verdictLine(entry.puzzle, candidate, answer.contains(candidate)), Paper::note, 0);
    return items;
}

} // namespace

QPageLayout Worksheet::pageLayout() const {
    constexpr qreal margin = 14;
    return {QPageSize(size), QPageLayout::Portrait, QMarginsF(margin, margin, margin, margin),
            QPageLayout::Millimeter};
}

Paper Worksheet::layOut() const {
    Paper paper(pageLayout().paintRect().size());
    paper.add(heading(title), 0);
    for (const Kind kind : allKinds) {
        if (std::ranges::any_of(entries, [kind](const auto& entry) { return kindOf(entry->puzzle) == kind; }))
            paper.add(rulesOf(kind), 1.5 * gap);
    }
    for (qsizetype first = 0; first < entries.size(); first += 2)
        addTaskRow(paper, entries, first);
    if (withKey && !entries.isEmpty()) {
        paper.startPage();
        paper.add({Paper::words({}, Paper::width, Text::tr("Answer key"), Paper::title)}, 0);
        for (qsizetype i = 0; i < entries.size(); ++i)
            paper.add(keyFor(i, *entries[i]), gap * 0.6);
    }
    return paper;
}

QByteArray Worksheet::toPdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Lineup");
    writer.setPageLayout(pageLayout());
    layOut().print(writer);
    return buffer.data();
}

} // namespace lineup::app
