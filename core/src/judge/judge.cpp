#include "text/format.h"
#include "text/spelling.h"

#include <lineup/internal/candidates.h>
#include <lineup/internal/judge.h>

#include <iterator>
#include <sstream>

namespace lineup {

Judgement judge(const Puzzle& puzzle, std::string_view output) {
    using Finding = Judgement::Finding;
    if (output.starts_with(text::byteOrderMark))
        output.remove_prefix(text::byteOrderMark.size());
    std::istringstream stream{std::string(output)};
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    const Kind kind = kindOf(puzzle);

    const bool counted = text::formatOf(kind).counted;
    const std::string count = counted && !words.empty() ? words.front() : "";
    if (counted && (count.empty() || count.find_first_not_of("0123456789") != std::string::npos))
        return {.finding = Finding::NoCount, .word = count};

    Answer given(kind);
    for (std::size_t i = counted ? 1 : 0; i < words.size(); ++i) {
        std::string word = words[i];
        // A name such as "white pawn" has two words.
        if (i + 1 < words.size() && candidateNamed(kind, word + ' ' + words[i + 1]))
            word += ' ' + words[++i];
        const auto candidate = candidateNamed(kind, word);
        if (!candidate)
            return {.finding = Finding::UnknownName, .word = word};
        if (given.contains(*candidate))
            return {.finding = Finding::RepeatedName, .word = word};
        given.insert(*candidate);
    }
    if (counted && count != std::to_string(given.size()))
        return {.finding = Finding::WrongCount, .word = count, .nameCount = given.size()};

    const Answer expected = solve(puzzle);
    const Answer difference = given ^ expected;
    if (!difference.empty()) {
        const int candidate = *difference.begin();
        return {.finding = expected.contains(candidate) ? Finding::MissingName : Finding::ExtraName,
                .candidate = candidate,
                .given = given};
    }
    return {.nameCount = given.size(), .given = given};
}

} // namespace lineup
