#include "text/vocabulary.h"

#include "text/characters.h"

#include <map>
#include <sstream>

namespace lineup::text {
namespace {

using Meaning = std::variant<TokenType, Colour, Kind, Style>;
using Vocabulary = std::multimap<std::u32string, Meaning>;

/// Splits a list at its spaces. A stem that ends in "-" stands for every form of that Russian adjective.
/// One that ends in "*" stays so, and stands for every word that starts with it.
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

Vocabulary makeVocabulary() {
    Vocabulary vocabulary;
    const auto add = [&](std::initializer_list<Meaning> meanings, const char* list) {
        for (const std::u32string& word : wordsIn(list)) {
            for (const Meaning meaning : meanings)
                vocabulary.emplace(word, meaning);
        }
    };
    using enum TokenType;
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
    add({Reversal}, "reverse reversed backwards обратн* наоборот");
    add({Connector}, "and to then и на потом затем");
    add({White}, "white белые");
    add({Black}, "black чёрные");
    add({Greeting}, "hi hey yo ok ку");
    add({Heading}, "examples samples copy примеры данные скопировать");
    add({Paleness}, "light sky pale светло небесно");
    add({Shade}, "blue син- violet");
    add({OtherColour}, "pink brown grey gray cyan magenta gold golden silver beige teal turquoise lime navy");
    add({OtherColour}, "maroon olive indigo crimson scarlet lilac aqua cream ivory tan");
    add({OtherColour}, "розов- коричнев- сер- бирюзов- золот- серебрян- бежев- бордов- малинов- сиренев-");
    add({OtherColour}, "лилов- салатов- ал- пурпурн- бур- рыж-");

    add({Colour::Black}, "black чёрн-");
    add({Colour::White}, "white бел-");
    add({Colour::Green}, "green зелён-");
    add({Colour::Yellow}, "yellow жёлт-");
    add({Colour::SkyBlue}, "sky skyblue blue голуб- син-");
    add({Colour::Red}, "red красн-");
    add({Colour::Orange}, "orange оранжев-");
    add({Colour::Purple}, "purple violet фиолетов-");

    add({Kind::Path}, "path paths route routes путь пути путём путей маршрут*");
    add({Kind::Highlights}, "highlight* higlight* hilight* lit lighted подсве* высвеч* горят светятся");
    add({Kind::Highlights}, "attacks targets атакует боем");
    add({Kind::Highlights}, "lights glowing illuminated горящ* светящ* зажжён* освещён* загорел* крестиками");
    add({Kind::Highlights, Negation}, "unlit unhighl* неподсве*");
    add({Kind::Dice}, "dice die кубик*");
    add({Qualifier}, "legal possible available allowed valid reachable attacked marked selected shaded");
    add({Qualifier}, "coloured colored destination");
    add({Qualifier}, "возможн* доступн* допустим* легальн* отмеч* помеч* выделен* закраш* варианты");
    add({Up}, "up");
    add({Ability}, "can может можно");
    add({By}, "на");
    add({Amount}, "одну одно две два три четыре пять шесть семь несколько любое");
    add({Whither}, "where куда");
    add({Going}, "move go jump пойти ходить сходить попасть");
    add({Squares}, "moves squares cells fields ходы хода ходов клетки клеток поля полей");

    add({Style::Dots}, "dot dots dotted pip pips spot spots точк* точе* кружоч* кружками");
    add({Style::Digit}, "digit digits arabic цифр* арабск*");
    add({Style::Roman}, "roman romans рим римск* латинск*");
    add({StyleFiller}, "in as of numeral numerals number numbers число числа числом числами");
    add({ColumnName}, "colour colours color colors face faces side all цвет цвета грань грани все");
    add({Every}, "all every each все всё везде");
    add({Negation}, "no not non never without isn aren don doesn isnt arent не нет без");
    add({Exception}, "except кроме");
    return vocabulary;
}

void addMeanings(Token& token, const std::u32string& word) {
    static const Vocabulary vocabulary = makeVocabulary();
    const auto [first, last] = vocabulary.equal_range(word);
    for (auto entry = first; entry != last; ++entry) {
        const Meaning& meaning = entry->second;
        if (const auto* type = std::get_if<TokenType>(&meaning))
            token.add(*type);
        else if (const auto* colour = std::get_if<Colour>(&meaning))
            token.colour = *colour;
        else if (const auto* style = std::get_if<Style>(&meaning))
            token.style = *style;
        else
            token.kind = std::get<Kind>(meaning);
    }
}

} // namespace

void lookUpWord(Token& token) {
    constexpr std::size_t shortestStem = 4;
    constexpr std::size_t longestStem = 9;
    addMeanings(token, token.text);
    for (std::size_t size = shortestStem; size <= std::min(longestStem, token.text.size()); ++size)
        addMeanings(token, token.text.substr(0, size) + U'*');
}

} // namespace lineup::text
