#include <lineup/internal/candidates.h>
#include <lineup/internal/table.h>

namespace lineup {
namespace {

constexpr PerKind<std::string_view> kindNames{
    {{Kind::Path, "path"}, {Kind::Highlights, "highlights"}, {Kind::Dice, "dice"}}};

std::vector<std::string_view> makeCandidateNames(Kind kind) {
    std::vector<std::string_view> names;
    for (const int number : Answer::everyone(kind))
        names.push_back(
            std::visit([](auto candidate) { return name(candidate); }, candidateAt(kind, number)));
    return names;
}

} // namespace

std::string_view name(Kind kind) {
    return kindNames[kind];
}

std::optional<Kind> kindNamed(std::string_view text) {
    return kindNames.keyOf(text);
}

std::span<const std::string_view> candidateNames(Kind kind) {
    static const PerKind<std::vector<std::string_view>> names(makeCandidateNames);
    return names[kind];
}

Candidate candidateAt(Kind kind, int number) {
    switch (kind) {
    case Kind::Path: return Path::candidates.at(number);
    case Kind::Highlights: return Highlights::candidates.at(number);
    case Kind::Dice: break;
    }
    return Dice::candidates.at(number);
}

std::optional<int> candidateNamed(Kind kind, std::string_view name) {
    const auto names = candidateNames(kind);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<int>(found - names.begin());
}

Answer solve(const Puzzle& puzzle) {
    Answer answer(kindOf(puzzle));
    std::visit(
        [&]<typename Type>(const Type& typedPuzzle) {
            for (const int number : Answer::everyone(Type::kind)) {
                if (fits(typedPuzzle, Type::candidates[number]))
                    answer.insert(number);
            }
        },
        puzzle);
    return answer;
}

} // namespace lineup
