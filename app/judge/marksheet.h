#pragma once

#include "judge/class_files.h"

// The marks that follow from a gradebook. The table, the CSV, the JSON and the feedback are views of them.
namespace lineup::app {

struct Score {
    int points = 0;
    bool isSetByHand = false;
};
/// Different marks were set by hand, in two rows that are now one or on two computers. None counts yet.
struct RivalScores {
    QList<int> points{}; ///< In ascending order.
};
struct NotHandedIn {};
struct Waiting {};
/// The cause is the state of the mark's first file.
struct NotGraded {};

/// One pupil's mark for one problem.
struct Mark {
    /// What has changed since the coach set the mark or chose the try.
    enum class Change : quint8 { None, Work, Maximum };

    std::variant<NotHandedIn, Waiting, NotGraded, Score, RivalScores> value{};
    /// The pupil's files for this problem, as indices into `Marksheet::files`. The one that counts is first.
    QList<int> files{};
    bool isTryChosen = false; ///< The coach has chosen that one. Otherwise it is the best.
    Change change = Change::None;
    QString comment{};
    QStringList work{}; ///< The fingerprints of those files, sorted.

    /// Null for any other mark.
    const Score* score() const { return std::get_if<Score>(&value); }
    const RivalScores* rivals() const { return std::get_if<RivalScores>(&value); }
    bool isSetByHand() const { return rivals() || (score() && score()->isSetByHand); }
    /// Whether the coach has yet to say what the mark is.
    bool isInQuestion() const { return rivals() || change != Change::None; }
};

struct PupilRow {
    Pupil pupil{};
    PerKind<Mark> marks{};
    QList<int> files{};    ///< All of the pupil's.
    QList<int> unplaced{}; ///< Those that may be work, and belong to no problem.
    QString lostFile{};    ///< A file that was this pupil's until another replaced it.
    bool isLeftOut = false;
    std::optional<int> total{}; ///< Nothing if the pupil has neither a program nor a score.
    /// False if a program that is not graded could add to it, or a mark or a file's owner is in question.
    bool isTotalFinal = true;
};

/// Rows that may be one pupil's.
struct Doubt {
    /// What the rows have in common. With the last two, they also solve different problems.
    enum class Cause : quint8 { Names, Folder, NamelessFiles };

    QUuid id{}; ///< The same for the same pupils.
    Cause cause = Cause::Names;
    QList<Pupil> pupils{};
    QString replacedFile{}; ///< If the cause is that the last pupil's file has replaced the first one's.

    static QUuid idOf(const QList<Pupil>& pupils);
};

/// A folder that is taken for one pupil's, though it may hold the work of several.
struct FolderDoubt {
    enum class Cause : quint8 {
        OtherNames,   ///< Some files may be named after other pupils.
        UnrelatedName ///< The coach has given its row a name that is not the folder's, so it may be
                      ///< anybody's.
    };

    QUuid id{}; ///< The same for the same folder and cause, and for the same other names.
    Cause cause = Cause::OtherNames;
    Pupil pupil{};
    QString folder{};            ///< See `PupilEntry::folder`.
    QStringList files{};         ///< Those that may be another pupil's, by their paths within the folder.
    bool namesClassmate = false; ///< One of those has a word of another row's name.

    /// The id for `Cause::UnrelatedName`, from any file in the folder.
    static QUuid idOfWholeFolder(const ClassFile& file);
};

struct Marksheet {
    QList<ClassFile> files{};
    QList<PupilRow> rows{}; ///< In the order of a class list, and then those that are left out.
    QList<Doubt> doubts{};
    QList<FolderDoubt> folderDoubts{};
    QHash<QString, QList<int>> filesByDigest{};
    QStringList leftOut{}; ///< With the helpers, and the executables that were not run.
    PerKind<int> maxima{};
    QList<Kind> problems{}; ///< All three, unless the gradebook has only one.

    static Marksheet of(const Gradebook& book);

    /// Null if there is no such pupil.
    const PupilRow* rowOf(const QUuid& pupil) const;
    /// The rows that are not left out.
    QList<PupilRow> countedRows() const;
    /// The first few programs in other rows that have the same content as this one.
    QList<int> twinsOf(int file) const;
    std::optional<MarkPlace> firstMarkInQuestion() const;
    /// The doubts, and the marks that are in question.
    int questionCount() const;
    int maxTotal() const;
    /// Whether the file is a program that counts, in a row that is not left out.
    bool counts(const ClassFile& file) const;

private:
    QSet<QUuid> m_leftOutPupils;
};

} // namespace lineup::app
