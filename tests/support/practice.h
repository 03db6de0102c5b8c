#pragma once

#include "support/reference.h"
#include "support/user.h"

// What a pupil does in Practice.
namespace lineup::test {

inline Puzzle dealtPuzzle(const User& user) {
    user.press("Ctrl+C");
    return read(QApplication::clipboard()->text().toStdString()).puzzle.value();
}

/// The places of the rows that a right answer has ticked. The last row is for nobody.
inline QList<int> rightRows(const User& user) {
    const Answer answer = reference::answer(dealtPuzzle(user));
    const auto rows = user.see<app::LineupView>("lineup")->rows();
    QList<int> places;
    for (int place = 0; place < rows.size(); ++place) {
        if (answer.contains(rows[place].number))
            places << place;
    }
    return places.isEmpty() ? QList{static_cast<int>(rows.size()) - 1} : places;
}

/// The wrong answer is "Nobody" or, if that is right, the first candidate.
inline void tickAndCheck(const User& user, bool rightly) {
    const QList<int> right = rightRows(user);
    const int last = static_cast<int>(user.rows().size()) - 1;
    for (const int row : rightly ? right : QList{right.contains(last) ? 0 : last})
        user.clickRow(row);
    user.click("check");
}

inline void solveOne(const User& user, bool rightly) {
    tickAndCheck(user, rightly);
    user.click("next");
}

/// The first sign of a verdict, a reason, a proof or a look-ahead that a screen reader could find.
inline QString leak(const User& user) {
    const QRegularExpression signs(
        ", fits|does not fit|\\d of \\d+ fit|stands here|crossed|another place|tried here|possible move|hidden faces|Could stand|Move \\d+,|keep the rule\n");
    return signs.match(user.everythingSpoken()).captured();
}

inline void practise(const User& user, const QList<Puzzle>& puzzles, Level level = Level::Medium) {
    app::Entries entries;
    for (const Puzzle& puzzle : puzzles)
        entries << app::makeEntry({}, puzzle);
    user.workspace().startHomework(app::Round::of(entries, level));
}

inline QString buttonText(const User& user, const QString& name) {
    return user.see<QAbstractButton>(name)->text();
}

} // namespace lineup::test
