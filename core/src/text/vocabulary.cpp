#include "text/vocabulary.h"

#include "text/characters.h"

#include <map>
#include <sstream>

namespace lineup::text {
namespace {

using Vocabulary = std::map<std::u32string, Meaning, std::less<>>;

/// Splits a list at its spaces. A stem that ends in "-" stands for every form of that Russian adjective.
std::vector<std::u32string> wordsIn(const std::string& list) {
    std::vector<std::u32string> words;
    std::istringstream stream(list);
    for (std::string word; stream >> word;) {
        if (!word.ends_with('-')) {
            words.push_back(folded(word));
            continue;
        }
        word.pop_back();
        for (const char* ending : {"ый", "ой", "ая", "ое", "ий", "яя", "ее"})
            words.push_back(folded(word + ending));
    }
    return words;
}

void addTypes(Vocabulary& vocabulary) {
    using enum TokenType;
    const auto add = [&](std::initializer_list<TokenType> types, const char* list) {
        for (const std::u32string& word : wordsIn(list)) {
            for (const TokenType type : types)
                vocabulary[word].types.set(static_cast<std::size_t>(type));
        }
    };
    add({CountLabel}, "n moves steps count length хода ходов ходы шага шагов количество длина");
    add({InputLabel}, "input stdin ввод вход входные");
    add({Heading},
        "task problem puzzle test case sample example input output answer exercise homework lesson");
    add({Heading}, "class grade group round level part page day week number no die dice cube");
    add({Heading}, "задача задание тест пример ввод вывод ответ упражнение урок класс группа вариант раунд");
    add({Heading}, "уровень часть страница день неделя номер кубик");
    add({PlaceLabel}, "step move square face side top left right front");
    add({PlaceLabel}, "шаг ход клетка поле грань верх сверху слева справа верхняя левая правая");
    add({PlaceLabel, StartLabel}, "start from begin origin старт начало откуда начальн-");
    add({PlaceLabel, NextLabel}, "then to next на куда затем потом");
    add({PlaceLabel, NextLabel, EndLabel}, "end finish destination конец финиш конечн-");
    add({Connector}, "and to then и на потом затем");
    add({White}, "white белые");
    add({Black}, "black чёрные");
    add({Shade}, "blue син- violet");
    add({OtherColour}, "pink brown grey gray cyan magenta gold golden silver beige teal turquoise lime navy");
    add({OtherColour}, "maroon olive indigo crimson scarlet lilac aqua cream ivory tan");
    add({OtherColour}, "розов- коричнев- сер- бирюзов- золот- серебрян- бежев- бордов- малинов- сиренев-");
    add({OtherColour}, "лилов- салатов- ал- пурпурн- бур- рыж-");
}

void addColours(Vocabulary& vocabulary) {
    const auto add = [&](Colour colour, const char* list) {
        for (const std::u32string& word : wordsIn(list))
            vocabulary[word].colour = colour;
    };
    add(Colour::Black, "black чёрн-");
    add(Colour::White, "white бел-");
    add(Colour::Green, "green зелён-");
    add(Colour::Yellow, "yellow жёлт-");
    add(Colour::SkyBlue, "sky skyblue blue голуб- син-");
    add(Colour::Red, "red красн-");
    add(Colour::Orange, "orange оранжев-");
    add(Colour::Purple, "purple violet фиолетов-");
}

void addKinds(Vocabulary& vocabulary) {
    const auto add = [&](Kind kind, const char* list) {
        for (const std::u32string& word : wordsIn(list))
            vocabulary[word].kind = kind;
    };
    add(Kind::Path, "path путь");
    add(Kind::Highlights, "highlights highlight highlighted lit подсветка подсвеченные подсвечены");
    add(Kind::Dice, "dice die кубик");
}

} // namespace

Meaning meaningOf(std::u32string_view word) {
    static const Vocabulary vocabulary = [] {
        Vocabulary all;
        addTypes(all);
        addColours(all);
        addKinds(all);
        return all;
    }();
    const auto found = vocabulary.find(word);
    return found == vocabulary.end() ? Meaning() : found->second;
}

} // namespace lineup::text
