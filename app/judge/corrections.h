#pragma once

#include <lineup/internal/table.h>
#include <lineup/puzzle.h>

#include <QMap>
#include <QUuid>

namespace lineup::app {

/// A place in the table of marks.
struct MarkPlace {
    QUuid pupil{};
    Kind problem = Kind::Path;

    bool operator==(const MarkPlace&) const = default;
    bool operator<(const MarkPlace& other) const {
        return pupil != other.pupil ? pupil < other.pupil : problem < other.problem;
    }
};

/// A mark that the coach has set.
struct HandMark {
    int points = 0;
    QString file{}; ///< The file that it is about. It goes with that file to another row or problem.
    // What it was set for.
    Kind problem = Kind::Path;
    int maximum = 0;
    QStringList work{}; ///< See `Mark::work`.

    bool operator==(const HandMark&) const = default;
};
/// A cell has several after two rows, or two computers' changes, are merged. The coach then chooses one.
using HandMarks = QList<HandMark>;

/// What the coach has written to a pupil.
struct Comment {
    QString text{};
    QString file{}; ///< See `HandMark::file`.

    bool operator==(const Comment&) const = default;
};
/// A cell has several after a merge. They are shown as one.
using Comments = QList<Comment>;

/// The try that counts, in place of the best.
struct ChosenTry {
    QString file{};
    QStringList work{}; ///< The `Mark::work` at the time of the choice.

    bool operator==(const ChosenTry&) const = default;
};

/// The problem that the coach has said a file solves. Once the file changes, it is only a hint.
struct ChosenProblem {
    Kind problem = Kind::Path;
    QString digest{};                ///< The `Submission::digest` at the time of the choice.
    std::optional<Kind> inPlaceOf{}; ///< What Lineup had found by itself.

    bool operator==(const ChosenProblem&) const = default;
};

/// A pupil's file that another has replaced.
struct LostFile {
    QString name{};
    QString digest{};

    QString key() const { return digest + ' ' + name; }
    static LostFile fromKey(const QString& key) {
        return {.name = key.section(' ', 1), .digest = key.section(' ', 0, 0)};
    }
};

/// What the coach has decided against Lineup's own findings. A file is known by its `Submission::name`.
struct Corrections {
    QMap<QString, QUuid> owners{};
    QMap<QUuid, QString> names{};
    /// Any correction to a row pins its files and its name as they are, so that it stays with the pupil even
    /// if a late file changes how the names are read. A pin is no decision, and gives way to the two maps
    /// above.
    QMap<QString, QUuid> pinnedOwners{};
    QMap<QUuid, QString> pinnedNames{};
    /// The `Submission::digest` that each file had when its row was last corrected.
    QMap<QString, QString> seenDigests{};

    QMap<QUuid, QUuid> merges{}; ///< The row that each merged one has become part of.
    // These three are sets: a value is always true.
    QMap<QString, bool> sharedFolders{}; ///< The folders that hold several pupils' work, by their paths.
    QMap<QUuid, bool> leftOut{};
    QMap<QUuid, bool> settledDoubts{}; ///< By the id of a `Doubt` or a `FolderDoubt`.

    QMap<QString, QUuid> lostFiles{}; ///< The pupil of each `LostFile`, by its key.
    QMap<QString, ChosenProblem> problems{};
    QMap<MarkPlace, ChosenTry> tries{};
    QMap<MarkPlace, HandMarks> scores{};
    QMap<MarkPlace, Comments> comments{};

    /// Both give what is decided, or else what is pinned.
    std::optional<QUuid> ownerOf(const QString& file) const;
    std::optional<QString> nameOf(const QUuid& pupil) const;
    /// Moves all that is decided about a cell. A mark or a comment that the other cell has is kept too.
    void moveMark(const MarkPlace& from, const MarkPlace& to);
    /// The same for just what is about one file.
    void moveMarkOn(const QString& file, const MarkPlace& from, const MarkPlace& to);
    /// Moves all that is decided about a file to another path.
    void renameFile(const QString& from, const QString& to);

    bool operator==(const Corrections&) const = default;
};

/// Combines what two sides have changed since `base`. Where both changed one thing, ours wins, but both
/// sides' marks and comments are kept.
Corrections merged(const Corrections& base, const Corrections& ours, const Corrections& theirs);

/// When each decision was last made or taken back, in milliseconds since 1970. A key names one decision, as
/// in "problems lee.py".
using DecisionTimes = QMap<QString, qint64>;

/// The keys in `DecisionTimes` of the corrections that differ.
QStringList changedBetween(const Corrections& before, const Corrections& after);

/// Combines two sides that have no known base. Of two decisions about one thing the later wins.
Corrections latestOf(const Corrections& ours, const DecisionTimes& ourTimes, const Corrections& theirs,
                     const DecisionTimes& theirTimes);

} // namespace lineup::app
