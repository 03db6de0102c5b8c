#include "text/characters.h"
#include "text/format.h"
#include "text/spelling.h"

#include <lineup/internal/stream.h>
#include <lineup/text/write.h>

namespace lineup {
namespace {

std::string write(const Path& path) {
    std::string out = std::to_string(path.moveCount()) + '\n';
    for (const Square square : path.squares())
        out += square.name() + '\n';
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

} // namespace

std::string toText(const Puzzle& puzzle) {
    return std::visit([](const auto& evidence) { return write(evidence); }, puzzle);
}

std::string toText(const Answer& answer) {
    const text::Format& format = text::formatOf(answer.kind());
    std::string out = format.counted ? std::to_string(answer.size()) + '\n' : "";
    if (answer.empty())
        return out.append(format.nobody);
    for (const int candidate : answer) {
        out += candidateNames(answer.kind())[candidate];
        out += format.separator;
    }
    out.back() = '\n';
    return out;
}

std::string toText(Face face) {
    std::string out{text::colourLetters[face.colour], ' '};
    out += text::numerals[face.style].at(face.value() - 1);
    return out;
}

std::string cleanTitle(std::string_view title) {
    std::string clean;
    std::size_t kept = 0;
    while (!title.empty()) {
        const auto [c, bytes] = text::firstCodePoint(title);
        const bool breaksLine = (c < ' ' && c != '\t') || c == 0x85 || c == 0x2028 || c == 0x2029;
        const bool blank = breaksLine || text::isSpace(c);
        if (!blank || !clean.empty())
            clean += breaksLine ? " " : title.substr(0, bytes);
        if (!blank)
            kept = clean.size();
        title.remove_prefix(bytes);
    }
    clean.resize(kept);
    return clean;
}

std::string toCollectionText(std::string_view title, const Puzzle& puzzle) {
    const std::string clean = cleanTitle(title);
    return (clean.empty() ? "" : "# " + clean + '\n') + toText(puzzle) + "---\n";
}

} // namespace lineup
