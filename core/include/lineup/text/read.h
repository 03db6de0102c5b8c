#pragma once

#include <lineup/puzzle.h>

#include <string>

namespace lineup {

inline constexpr std::size_t maxPuzzleBytes = std::size_t{1} << 20;

/// A stretch of one line of the text as it was typed. Lines and columns count code points from 1.
struct Excerpt {
    std::int64_t line = 1;
    int column = 1;
    std::string text{};
};

struct ReadError {
    /// Later releases may add codes at the end.
    enum class Code : std::uint8_t {
        NoPuzzle,
        Binary,
        TooLarge,
        SeveralPuzzles,
        TextInside,
        NearlyData,
        WrongKind, ///< The `Kind` in `expected` was required, and the text is of the one in `actual`.
        PathOrDice,
        BadSquare,
        CountMismatch, ///< `expected` squares were announced and `actual` were given.
        TooManyMoves,
        MovesOrSquares,
        OnePathOrTwo,
        BadCell,
        RowLength, ///< The row has `actual` squares.
        RowCount,  ///< There are `actual` rows.
        BadLabels,
        BadColour,
        BadNumber,
        MissingNumber,
        FaceCount,   ///< There are `actual` faces.
        NumberTwice, ///< Faces `expected` and `actual`, counted from 1, both show `number`.
        Game,
        Position, ///< A whole position, in FEN.
        TwoPieces,
        LabelOrder,   ///< "end: e4" stands above "start: e2".
        TwoShades,    ///< "blue" and "sky blue" would become one colour.
        KindInDoubt,  ///< A word names one kind of puzzle, and the data looks like another.
        StyleInDoubt, ///< A word names a style that contradicts a face, or may belong to several.
        BrokenSample, ///< Among several whole puzzles with no `---`, this line belongs to none.
        RtfFile,
        WordFile,
        PdfFile,
        SquareCountMismatch, ///< A label gives `expected` squares, and `actual` are listed.
    };

    Code code = Code::NoPuzzle;
    Excerpt where{};
    int expected = 0;
    int actual = 0;
    int number = 0;
};

/// The stable name of a code, such as "bad-square".
LINEUP_EXPORT std::string_view name(ReadError::Code code);

/// Something that the reader did and that its user may want to know.
struct Notice {
    enum class Code : std::uint8_t {
        Skipped,       ///< `lineCount` lines, from `where` on, are not puzzle data.
        KindAssumed,   ///< The text has two readings, and its title or `ReadOptions::preferred` chose one.
        OutputDiffers, ///< A sample's output, which starts at `where`, is not the puzzle's answer.
        PathAssumed,   ///< Bare squares were taken for a path, though the text around them may mean lit ones.
        StyleUnused,   ///< A title names a style that no face has, and the judge's format has overruled it.
    };

    Code code = Code::Skipped;
    Excerpt where{};
    int lineCount = 1;
};

struct ReadOptions {
    std::optional<Kind> required{};  ///< Any other kind is an error.
    std::optional<Kind> preferred{}; ///< Settles a text that reads as two kinds.
};

/// Exactly one of `puzzle` and `error` is set.
struct Reading {
    std::optional<Puzzle> puzzle{};
    std::optional<ReadError> error{};
    std::string title{};
    std::vector<Notice> notices{};
};

/// Reads one puzzle from UTF-8 text, in the judge's format or as people type and paste it.
LINEUP_EXPORT Reading read(std::string_view text, const ReadOptions& options = {});

/// Reads puzzles that are separated by `---` lines, or that follow one another in a judge's format.
/// There is always at least one reading, if only an error.
LINEUP_EXPORT std::vector<Reading> readAll(std::string_view text, const ReadOptions& options = {});

} // namespace lineup
