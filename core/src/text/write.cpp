#include "text/spelling.h"

#include <lineup/internal/stream.h>
#include <lineup/text/write.h>

namespace lineup {
namespace {

std::string write(const Path& path) {
    std::string out = std::to_string(path.moveCount()) + '\n';
    for (const Square square : path.squares()) {
        out += square.name();
        out += '\n';
    }
    return out;
}

std::string write(const Highlights& highlights) {
    std::string out;
    for (int rank = Square::perSide - 1; rank >= 0; --rank) {
        for (int file = 0; file < Square::perSide; ++file)
            out += highlights.lit.contains(*Square::at(file, rank)) ? 'X' : '.';
        out += '\n';
    }
    return out;
}

std::string write(const Dice& dice) {
    std::string out;
    for (const Face face : dice.faces())
        out += toText(face) + '\n';
    return out;
}

std::string joinNames(const Answer& answer, char separator) {
    std::string out;
    for (const int candidate : answer)
        out.append(candidateNames(answer.kind())[candidate]) += separator;
    if (!out.empty())
        out.back() = '\n';
    return out;
}

} // namespace

std::string toText(const Puzzle& puzzle) {
    return std::visit([](const auto& evidence) { return write(evidence); }, puzzle);
}

std::string toText(const Answer& answer) {
    switch (answer.kind()) {
    case Kind::Path: return joinNames(answer, '\n');
    case Kind::Highlights: return std::to_string(answer.size()) + '\n' + joinNames(answer, ' ');
    case Kind::Dice: break;
    }
    return answer.empty() ? "\n" : joinNames(answer, ' ');
}

std::string toText(Face face) {
    std::string out{text::colourLetters.at(static_cast<std::size_t>(face.colour)), ' '};
    return out.append(text::numerals.at(static_cast<std::size_t>(face.style)).at(face.value() - 1));
}

std::string toCollectionText(std::string_view title, const Puzzle& puzzle) {
    const std::string clean = cleanTitle(title);
    return (clean.empty() ? "" : "# " + clean + '\n') + toText(puzzle) + "---\n";
}

} // namespace lineup
