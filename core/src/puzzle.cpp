#include <lineup/internal/candidates.h>
#include <lineup/internal/table.h>

namespace lineup {
namespace {

constexpr PerKind<std::string_view> kindNames{
    {{Kind::Path, "path"}, {Kind::Highlights, "highlights"}, {Kind::Dice, "dice"}}};

struct CandidateList {
    std::vector<Candidate> candidates;
    std::vector<std::string_view> names;
};

template <typename... Types>
PerKind<CandidateList> makeCandidateLists(std::type_identity<std::variant<Types...>>) {
    static_assert(sizeof...(Types) == allKinds.size());
    PerKind<CandidateList> lists;
    const auto addAll = [&](Kind kind, const auto& candidates) {
        for (const auto candidate : candidates) {
            lists[kind].candidates.emplace_back(candidate);
            lists[kind].names.push_back(name(candidate));
        }
    };
    (addAll(Types::kind, Types::candidates), ...);
    return lists;
}

const CandidateList& candidateListOf(Kind kind) {
    static const PerKind<CandidateList> lists = makeCandidateLists(std::type_identity<Puzzle>());
    return lists[kind];
}

} // namespace

std::string_view name(Kind kind) {
    return kindNames[kind];
}

std::optional<Kind> kindNamed(std::string_view text) {
    return kindNames.keyOf(text);
}

std::span<const std::string_view> candidateNames(Kind kind) {
    return candidateListOf(kind).names;
}

Candidate candidateAt(Kind kind, int number) {
    return candidateListOf(kind).candidates.at(number);
}

std::optional<int> candidateNamed(Kind kind, std::string_view name) {
    const auto names = candidateNames(kind);
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<int>(found - names.begin());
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
