#pragma once

#include <lineup/internal/random.h>
#include <lineup/text/read.h>
#include <lineup/text/write.h>

#include <QStringList>

// Short ways to write puzzles and answers in tests.
namespace lineup::test {

inline std::vector<Square> squares(const QString& names) {
    std::vector<Square> list;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        list.push_back(Square::named(name.toStdString()).value());
    return list;
}

inline Path path(const QString& names) {
    return Path::through(squares(names)).value();
}

inline Highlights lit(const QString& names) {
    Highlights highlights;
    for (const Square square : squares(names))
        highlights.lit.insert(square);
    return highlights;
}

inline Puzzle dice(const QString& faces) {
    return read(faces.toStdString(), {.required = Kind::Dice}).puzzle.value();
}

template <typename Value>
QString textOf(const Value& value) {
    return QString::fromStdString(toText(value));
}

/// "king, queen, rook".
inline QString namesIn(const Answer& answer) {
    QStringList names;
    for (const int candidate : answer)
        names << QString::fromStdString(std::string(candidateNames(answer.kind())[candidate]));
    return names.join(", ");
}

/// A piece's moves among random blockers, with up to three squares switched.
inline Highlights nearlyHighlights(Random& random) {
    SquareSet friends;
    for (int count = random.below(60); count > 0; --count)
        friends.insert(random.pick(SquareSet::all()));
    const Piece piece = random.pick(Highlights::candidates);
    SquareSet set = moves(piece, random.pick(SquareSet::all()), friends) - friends;
    for (int count = random.below(4); count > 0; --count)
        set = set ^ SquareSet{random.pick(SquareSet::all())};
    return {set};
}

/// A piece's walk, with a wild move now and then.
inline Path nearlyPath(Random& random) {
    const Piece piece = random.pick(Path::candidates);
    std::vector<Square> list{random.pick(SquareSet::all())};
    for (int count = random.below(20); count > 0; --count) {
        const SquareSet targets = moves(piece, list.back());
        list.push_back(random.pick(targets.empty() || random.oneIn(15) ? SquareSet::all() : targets));
    }
    return Path::through(list).value();
}

} // namespace lineup::test
