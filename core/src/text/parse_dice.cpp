#include "text/parse_dice.h"

#include "text/error.h"
#include "text/face_styles.h"
#include "text/role.h"

#include <algorithm>

namespace lineup::text {
namespace {

using Code = ReadError::Code;

/// A colour, a numeral, or both in one token.
struct FacePart {
    const Token* token = nullptr; ///< The first, if several are joined.
    const DataLine* data = nullptr;
    std::u32string text;
    Excerpt where;
};

/// Joins ". . ." into one part, and drops a full stop after the line's last numeral.
void appendParts(std::vector<FacePart>& parts, const DataLine& data) {
    const Line& line = data.line;
    const Tokens tokens = line.tokens();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        std::u32string text = token.text;
        const auto continues = [&](const Token& next) {
            return token.is(TokenType::Dots) && next.is(TokenType::Dots) && next.separators == U" ";
        };
        while (i + 1 < tokens.size() && continues(tokens[i + 1])) {
            ++i;
            text += tokens[i].text;
        }
        const bool endsLine = i + 1 == tokens.size();
        const bool touchesNumeral = i > 0 && token.separators.empty() && !tokens[i - 1].colour;
        const bool isFullStop = text == U"." && endsLine && touchesNumeral;
        if (!isFullStop)
            parts.push_back({.token = &token,
                             .data = &data,
                             .text = std::move(text),
                             .where = line.excerpt(token.first, tokens[i].end())});
    }
}

/// The E key of a Russian keyboard types "у", which folds to y. So "у2" is as likely e2 as yellow 2.
bool isTypedWithRussianEKey(const FacePart& part) {
    return part.token->is(TokenType::SquareShaped) &&
           (part.where.text.starts_with("у") || part.where.text.starts_with("У"));
}

Reading notAColour(const FacePart& part) {
    // In "w7" the colour is right and the number is wrong.
    const bool hasColour = part.token->is(TokenType::SquareShaped) && colourByInitial(part.text);
    return errorAt(hasColour ? Code::BadNumber : Code::BadColour, part.where);
}

/// "blue" is read as sky blue, unless another face is named "sky blue".
const FacePart* firstClashingShade(const std::vector<FacePart>& parts) {
    for (const FacePart& shade : parts) {
        const auto clashes = [&](const FacePart& other) {
            return other.token->colour == shade.token->colour && other.text.size() > 1 &&
                   !other.token->is(TokenType::Shade);
        };
        if (shade.token->is(TokenType::Shade) && std::ranges::any_of(parts, clashes))
            return &shade;
    }
    return nullptr;
}

Reading dieOf(std::vector<WrittenFace> faces, const PuzzleLines& lines) {
    const int count = static_cast<int>(faces.size());
    if (count != Dice::faceCount) {
        const Excerpt place =
            count > Dice::faceCount ? faces[Dice::faceCount].where : lines.data.back().line.excerpt();
        return errorAt(Code::FaceCount, place, Dice::faceCount, count);
    }
    for (int later = 1; later < count; ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            if (faces[earlier].face.number == faces[later].face.number)
                return {.error = ReadError{.code = Code::NumberTwice,
                                           .where = faces[later].where,
                                           .expected = earlier + 1,
                                           .actual = later + 1,
                                           .number = faces[later].face.value()}};
        }
    }
    if (auto error = applyStyleNames(faces, lines))
        return {.error = std::move(error)};
    return {.puzzle = *Dice::showing({faces[0].face, faces[1].face, faces[2].face})};
}

} // namespace

Reading parseDice(const PuzzleLines& lines) {
    if (const Line* line = lines.findProse(unknownColourIn))
        return errorAt(Code::BadColour, line->excerpt(*unknownColourIn(*line)));
    std::vector<FacePart> parts;
    for (const DataLine& data : lines.data) {
        if (data.proseAbove)
            return errorAt(Code::TextInside, *data.proseAbove);
        appendParts(parts, data);
    }

    std::vector<WrittenFace> faces;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const Token& token = *part->token;
        const bool isBetweenFaces = !faces.empty() && std::next(part) != parts.end();
        if (isBetweenFaces && token.is(TokenType::Connector) && !token.is(TokenType::NextLabel))
            continue;
        if (isTypedWithRussianEKey(*part))
            return errorAt(Code::BadColour, part->where);
        const DataLine* data = part->data;
        auto face = token.face;
        if (!face) {
            if (!token.colour)
                return notAColour(*part);
            const auto next = std::next(part);
            if (next == parts.end() || next->token->colour)
                return errorAt(Code::MissingNumber, part->where);
            ++part;
            face = parseFace(*token.colour, part->text);
            if (!face)
                return errorAt(Code::BadNumber, part->where);
        }
        faces.push_back({.face = *face, .data = data, .first = token.first, .where = part->where});
    }
    if (const Line* line = lines.findProse(containsFace))
        return errorAt(Code::NearlyData, line->excerpt());
    if (const FacePart* shade = firstClashingShade(parts))
        return errorAt(Code::TwoShades, shade->where);
    return dieOf(std::move(faces), lines);
}

} // namespace lineup::text
