#include <lineup/puzzle.h>

namespace lineup {
namespace {

constexpr std::array<std::string_view, allKinds.size()> kindNames{"path", "highlights", "dice"};

template <typename Type>
std::vector<std::string_view> namesOf() {
    std::vector<std::string_view> names;
    names.reserve(Type::candidates.size());
    for (const auto candidate : Type::candidates)
        names.push_back(name(candidate));
    return names;
}

} // namespace

std::string_view name(Kind kind) {
    return kindNames.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> kindNamed(std::string_view text) {
    for (const Kind kind : allKinds) {
        if (name(kind) == text)
            return kind;
    }
    return std::nullopt;
}

std::span<const std::string_view> candidateNames(Kind kind) {
    static const std::array names{namesOf<Path>(), namesOf<Highlights>(), namesOf<Dice>()};
    return names.at(static_cast<std::size_t>(kind));
}

Answer solve(const Puzzle& puzzle) {
    Answer answer(kindOf(puzzle));
    std::visit(
        [&]<typename Type>(const Type& evidence) {
            for (std::size_t i = 0; i < Type::candidates.size(); ++i) {
                if (fits(evidence, Type::candidates[i]))
                    answer.insert(static_cast<int>(i));
            }
        },
        puzzle);
    return answer;
}

} // namespace lineup
