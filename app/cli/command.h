#pragma once

#include "judge/limits.h"

#include <QCommandLineParser>

namespace lineup::app {

// The exit statuses of every command but `check`, which has testlib's.
inline constexpr int exitSuccess = 0;
inline constexpr int exitFailure = 1; ///< A puzzle, a test or a program is wrong.
inline constexpr int exitError = 2;   ///< Bad usage, or the command could not do its work.

/// Ends a command before it starts: it was used wrongly, or its help was asked for.
struct UsageError {
    QString message;
};

/// One command's options. `parse` and the getters throw `UsageError`.
class Arguments {
public:
    Arguments(QStringList words, QString synopsis, const QString& summary);

    void addLimits();
    void addExtra();
    /// Options with a value that testlib takes, and that make no difference here.
    void addIgnored(const QStringList& names);
    /// Takes out a word that Qt would read as a cluster of short options, and says whether it was there.
    bool takeWord(const QString& word);
    void add(const QString& name, const QString& description, const QString& valueName = {});

    /// Leaves all words from the first operand on as operands, for a program's own options.
    void endOptionsAtFirstOperand();

    /// Call this once the options are added, and before any getter.
    void parse();

    bool isSet(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name);
    std::optional<Kind> kind();
    Kind requiredKind();
    int count(int fallback);
    quint64 seed();
    /// The judge's, unless the options say otherwise.
    Limits limits(Kind kind);
    /// The puzzles in the file that --extra names: all of them, or those of this kind.
    std::vector<Puzzle> extra(std::optional<Kind> kind);
    QStringList operands() const { return m_parser.positionalArguments(); }
    /// The operands, or standard input if there are none.
    QStringList files() const;

    /// Prints the help if it was asked for, and otherwise the error.
    void printUsage(const UsageError& error) const;

private:
    QCommandLineParser m_parser;
    QStringList m_words;
    QString m_synopsis;
};

// Each command adds its options, runs, and returns the exit status.
int solveCommand(Arguments& arguments);
int generateCommand(Arguments& arguments);
int validateCommand(Arguments& arguments);
int checkCommand(Arguments& arguments);
int stressCommand(Arguments& arguments);
int packageCommand(Arguments& arguments);
int gradeCommand(Arguments& arguments);

} // namespace lineup::app
