#include "text/format.h"
#include "text/spelling.h"

#include <lineup/internal/candidates.h>
#include <lineup/internal/judge.h>

#include <algorithm>

namespace lineup {
namespace {

using Finding = Judgement::Finding;

/// Removes the next word from the text and returns it; empty at the end.
std::string_view takeWord(std::string_view& text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text.remove_prefix(word.size());
    return word;
}

/// Like `takeWord`, but takes both words of a name such as "white pawn".
std::string takeName(std::string_view& text, Kind kind) {
    std::string word(takeWord(text));
    std::string_view rest = text;
    std::string twoWords = word + ' ' + std::string(takeWord(rest));
    if (!candidateNamed(kind, twoWords))
        return word;
    text = rest;
    return twoWords;
}

} // namespace

Judgement judge(const Puzzle& puzzle, std::string_view output) {
    if (output.starts_with(text::byteOrderMark))
        output.remove_prefix(text::byteOrderMark.size());
    const Kind kind = kindOf(puzzle);

    const bool counted = text::formatOf(kind).counted;
    const std::string count(counted ? takeWord(output) : "");
    if (counted && (count.empty() || count.find_first_not_of("0123456789") != std::string::npos))
        return {.finding = Finding::NoCount, .word = count};

    Answer given(kind);
    for (std::string word = takeName(output, kind); !word.empty(); word = takeName(output, kind)) {
        const auto candidate = candidateNamed(kind, word);
        if (!candidate || given.contains(*candidate))
            return {.finding = candidate ? Finding::RepeatedName : Finding::UnknownName, .word = word};
        given.insert(*candidate);
    }
    if (counted && count != std::to_string(given.size()))
        return {.finding = Finding::WrongCount, .word = count, .nameCount = given.size()};

    const Answer expected = solve(puzzle);
    if (const Answer difference = given ^ expected; !difference.empty()) {
        const int candidate = *difference.begin();
        return {.finding = expected.contains(candidate) ? Finding::MissingName : Finding::ExtraName,
                .candidate = candidate,
                .given = given};
    }
    return {.nameCount = given.size(), .given = given};
}

} // namespace lineup
