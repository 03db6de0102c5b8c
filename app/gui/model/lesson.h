#pragma once

#include "gui/model/hand_in.h"

#include <QMap>

namespace lineup::app {

/// What has come back for a lesson, and the teacher's corrections to its rows.
struct LessonResults {
    QMap<QUuid, HandIn> handIns{};
    QMap<QUuid, QString> names{}; ///< By pupil.
    QMap<QUuid, QUuid> merges{};  ///< The row that each merged one has become part of.
    /// Whether a hand-in counts in place of the first attempt, if the teacher has said. By the hand-in's id,
    /// so that the choice stays with it when rows are merged or split.
    QMap<QUuid, bool> countedHandIns{};
    /// The later attempts that the teacher has said are another pupil's first. Each starts a row with the
    /// hand-in's own id. This is a set: a value is always true.
    QMap<QUuid, bool> separatedHandIns{};

    /// Keeps the later hand-in of an attempt.
    void add(const HandIn& handIn);
    bool isSeparated(const HandIn& handIn) const { return separatedHandIns.contains(handIn.id); }
    QUuid rowOf(const HandIn& handIn) const {
        return rowAfterMerges(isSeparated(handIn) ? handIn.id : handIn.pupil, merges);
    }
    bool operator==(const LessonResults&) const = default;
};

struct Lesson {
    // Within these limits, an exported lesson can always be imported again.
    static constexpr int maxEntries = 10'000;
    static constexpr qint64 maxBytes = qint64{16} << 20;
    static constexpr int maxNameLength = 60;
    /// The lesson that is always there, for somebody who only keeps a few puzzles.
    static constexpr QUuid firstId{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    QUuid id = firstId;
    QString name{};
    Level level = Level::Medium;
    Topics topics{};
    Entries entries{};
    LessonResults results{};
    Stamp created = 0;
    /// When its name, its level or the corrections to its rows last changed. It is not compared.
    Stamp labelled = 0;
    bool isRemoved = false; ///< A removed lesson keeps its file, so that no merge brings it back.

    /// These of its puzzles, as the projector, the paper and the homework all ask them.
    Round roundOf(const Entries& chosen) const;
    /// The homework may be only a part of the lesson.
    bool hasPuzzlesOf(const Round& homework) const;
    QString shownName() const;
    /// Compares what `labelled` is about.
    bool hasSameLabelsAs(const Lesson& other) const;
    bool operator==(const Lesson& other) const;
};

/// The lesson's name, or what it is called until it has one.
QString shownLessonName(const QUuid& id, const QString& name);

/// Combines what two sides have changed since `base`. No puzzle and no hand-in that either added is lost.
Lesson merged(const Lesson& base, const Lesson& ours, const Lesson& theirs);
/// Adds what a copy from elsewhere has, and ours lacks. Where their labels differ, the later ones win.
Lesson mergedWithCopy(const Lesson& ours, const Lesson& copy);

} // namespace lineup::app
