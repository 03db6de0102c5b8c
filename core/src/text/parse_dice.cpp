#include "text/format.h"
#include "text/vocabulary.h"

namespace lineup::text {
namespace {

using Code = ReadError::Code;

struct Word {
    std::u32string text;
    Excerpt where;
};

/// Joins what belongs together (". . ." and "sky blue"), and drops a full stop after the last number.
void appendWords(std::vector<Word>& words, const Line& line) {
    const auto& tokens = line.tokens();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& first = tokens[i];
        std::u32string text = first.text;
        const auto continues = [&](const Token& next) {
            const bool spaced = next.first == tokens[i].end() + 1 && line.text()[next.first - 1] == ' ';
            return (first.isDots() && next.isDots() && spaced) || (text == U"sky" && next.text == U"blue");
        };
        while (i + 1 < tokens.size() && continues(tokens[i + 1]))
            text += tokens[++i].text;
        const bool fullStop = text == U"." && i > 0 && i + 1 == tokens.size() &&
                              tokens[i - 1].end() == first.first && !colourIn(tokens[i - 1].text);
        if (!fullStop)
            words.push_back({std::move(text), line.excerpt(first.first, tokens[i].end())});
    }
}

/// The E key of a Russian keyboard types a letter that looks like y, so this is as likely e2 as yellow 2.
bool isMistypedSquare(const Word& word) {
    return resemblesSquare(word.text) &&
           (word.where.text.starts_with("у") || word.where.text.starts_with("У"));
}

Reading dieOf(const std::vector<Face>& faces, const std::vector<Excerpt>& places, const Excerpt& lastLine) {
    const int count = static_cast<int>(faces.size());
    if (count != Dice::faceCount)
        return refusal(Code::FaceCount, count > Dice::faceCount ? places[Dice::faceCount] : lastLine,
                       Dice::faceCount, count);
    for (int later = 1; later < count; ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            if (faces[earlier].number == faces[later].number)
                return {.error = ReadError{Code::NumberTwice, places[later], earlier + 1, later + 1,
                                           faces[later].value()}};
        }
    }
    return {.puzzle = *Dice::showing({faces[0], faces[1], faces[2]})};
}

} // namespace

Reading parseDice(const Sheet& sheet) {
    std::vector<Word> words;
    for (const DataLine& data : sheet.data) {
        if (data.proseAbove)
            return refusal(Code::TextInside, *data.proseAbove);
        appendWords(words, data.line);
    }

    std::vector<Face> faces;
    std::vector<Excerpt> places;
    for (auto word = words.begin(); word != words.end(); ++word) {
        auto face = isMistypedSquare(*word) ? std::nullopt : compactFaceIn(word->text);
        if (!face) {
            const auto colour = colourIn(word->text);
            if (!colour) {
                const bool badNumber = resemblesSquare(word->text) && colourIn(word->text.substr(0, 1));
                return refusal(badNumber && !isMistypedSquare(*word) ? Code::BadNumber : Code::BadColour,
                               word->where);
            }
            if (word + 1 == words.end() || colourIn(word[1].text))
                return refusal(Code::MissingNumber, word->where);
            ++word;
            face = faceIn(*colour, word->text);
            if (!face)
                return refusal(Code::BadNumber, word->where);
        }
        faces.push_back(*face);
        places.push_back(word->where);
    }
    if (sheet.skipped.face)
        return refusal(Code::NearlyData, *sheet.skipped.face);
    return dieOf(faces, places, sheet.data.back().line.excerpt());
}

} // namespace lineup::text
