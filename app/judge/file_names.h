#pragma once

#include <lineup/puzzle.h>

#include <QStringList>

#include <optional>

// What the names of a class's files and folders say about pupils and problems.
namespace lineup::app {

/// A file's name without its suffix. Both suffixes of "a.py.txt" and "a.tar.gz" go.
QString stemOf(const QString& fileName);
/// "lee" for both "lee/a.py" and "lee.py".
QString topNameOf(const QString& path);

bool isArchiveName(const QString& fileName);

/// Whether the name is a problem's and not a pupil's: "A", "task 2" or "dice".
bool isProblemName(const QString& name);
/// "late", "by email" or "from Olga": a folder for the work that came another way.
bool isNameForStrayWork(const QString& name);
/// "7A" or "group 2".
bool isNameOfSchoolClass(const QString& name);
/// The name without what cannot be part of a pupil's: "Lee_path_v2" gives "Lee". It may be empty.
QString withoutProblemAndTry(const QString& name);

// Names that say nothing about who wrote a program. A `rest` is what `withoutProblemAndTry` gives.
/// One word that anybody might call their own work: "", "a", "2" or "main".
bool isAnonymous(const QString& rest);
/// Any number of anonymous words: "a (1)" or "main_old".
bool hasOnlyAnonymousWords(const QString& rest);
/// Anonymous words, and words about the puzzles: "my_cubes" or "фигуры".
bool namesNobody(const QString& rest);
/// A file's stem that names nobody: "dice" or "main". Not "7", which may be a pupil's number.
bool isNamelessStem(const QString& stem);
/// A row that is still called after a nameless file: "main" or "homework/a.py".
bool isNamelessRow(const QString& row);
/// "homework", "hw3" or "New folder": a folder that may have several pupils' work, whatever its files are
/// called.
bool isNameForAnybodysWork(const QString& folder);

/// "Eve Ross" or "Ross E".
bool looksLikeFullName(const QString& name);

/// A name, taken apart at a letter that is either a problem's or an initial.
struct LetteredName {
    QString rest;
    QChar letter; ///< In lower case.
};

/// Each way to take the name apart. "a Lee K" has two, and "olgaA" has one.
QList<LetteredName> letteredFormsOf(const QString& name);

/// Texts that this name shares with those that differ from it in one letter or number, in punctuation,
/// or in the order of the words.
QStringList likenessesOfName(const QString& name);

/// The problem that a word in the path names, as in "lee/dice.py".
std::optional<Kind> problemNamedIn(const QString& path);
/// The letter or digit in the path that may stand for a problem, in lower case, as in "lee/task B.py".
std::optional<QChar> problemLetterIn(const QString& path);
/// The problem that a letter or digit stands for in the usual order: a, b, c.
std::optional<Kind> usualProblemOf(QChar letter);

struct MoodleUser {
    QString name;
    QString number; ///< It tells namesakes apart, but only within one assignment.
};

/// From "Lee_101_assignsubmission_file", which is a folder or the start of a file's name.
std::optional<MoodleUser> moodleUserIn(const QString& name);

/// The part of ejudge's "000002-lee-A-g++" that has the user and the problem: "lee-A".
std::optional<QString> ejudgeUserAndProblemIn(const QString& stem);

} // namespace lineup::app
