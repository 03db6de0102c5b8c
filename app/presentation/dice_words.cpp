#include "presentation/dice_words.h"

#include "presentation/text.h"

#include <lineup/internal/face_verdicts.h>

namespace lineup::app {
namespace {

/// %1 and %2 are the number and the colour of the first face that breaks the rule, and %3 and %4 of the last.
QString whyNot(Collector collector, Face first, Face last) {
    using enum Collector;
    const bool isDigit = first.style == Style::Digit;
    switch (collector) {
    case John:
        return isDigit ? Text::tr("The %1 is a digit, not dots")
                       : Text::tr("The %1 is a Roman numeral, not dots");
    case David: return Text::tr("The %1 is a Roman numeral");
    case Peter: return Text::tr("The %1 is %2, not white");
    case Robert: return Text::tr("The %1 is %2, not black or white");
    case Mark:
        return first.value() % 2 == 1 ? Text::tr("The %1 is odd, but it is %2, not white")
                                      : Text::tr("The %1 is even, but it is %2, not black");
    case Paul:
        return isDigit ? Text::tr("The %1 is not prime, but it is a digit")
                       : Text::tr("The %1 is prime, but it is not a digit");
    case Patrick:
        return first == last ? Text::tr("The %1 is %2, and the rule forbids black and white")
                             : Text::tr("The %1 is %2, but the %3 is %4");
    case Jack: return Text::tr("The %1 is Roman, but it is %2, not yellow");
    case Max: return Text::tr("The %1 is %2, and so is the %3");
    case Alex: break;
    }
    return first.colour == last.colour ? Text::tr("The %1 and the %3 share a colour, but not a style")
                                       : Text::tr("The %1 and the %3 share a style, but not a colour");
}

QString firstFault(const Dice& dice, Collector collector, const std::vector<int>& blamed) {
    const Face first = dice.faces().at(blamed.front());
    const Face last = dice.faces().at(blamed.back());
    // A sentence may skip a placeholder, and `arg` would then fill in the wrong one.
    return whyNot(collector, first, last)
        .replace("%1", QString::number(first.value()))
        .replace("%2", nameOf(first.colour))
        .replace("%3", QString::number(last.value()))
        .replace("%4", nameOf(last.colour));
}

/// A sentence on the failing faces that the first fault does not name. Empty if there are none.
QString otherFaults(const Dice& dice, Collector collector, const std::vector<int>& blamed) {
    const std::vector<bool> verdicts = faceVerdicts(dice, collector);
    std::vector<Face> others;
    for (int face = 0; face < Dice::faceCount; ++face) {
        if (!verdicts[face] && std::ranges::count(blamed, face) == 0)
            others.push_back(dice.faces().at(face));
    }
    if (others.empty())
        return {};
    const Face other = others.front();
    if (others.size() > 1)
        return Text::tr("The %1 and the %2 break the rule too").arg(other.value()).arg(others.back().value());
    if (blamed.size() == 1)
        return Text::tr("The %1 breaks the rule too").arg(other.value());
    const Face first = dice.faces().at(blamed.front());
    const Face partner =
        accepts(collector, std::array{first, other}) ? dice.faces().at(blamed.back()) : first;
    return Text::tr("The %1 also clashes with the %2").arg(other.value()).arg(partner.value());
}

} // namespace

CollectorWords collectorWords(Collector collector) {
    using enum Collector;
    switch (collector) {
    case John: return {Text::tr("John"), Text::tr("Dots only")};
    case David: return {Text::tr("David"), Text::tr("No Roman numerals")};
    case Peter: return {Text::tr("Peter"), Text::tr("Every face is white")};
    case Robert: return {Text::tr("Robert"), Text::tr("Every face is black or white")};
    case Mark: return {Text::tr("Mark"), Text::tr("Odd on white, even on black")};
    case Paul: return {Text::tr("Paul"), Text::tr("Primes (2, 3, 5) are digits; the rest are not")};
    case Patrick: return {Text::tr("Patrick"), Text::tr("One colour, not black or white")};
    case Jack: return {Text::tr("Jack"), Text::tr("Roman numerals only on yellow")};
    case Max: return {Text::tr("Max"), Text::tr("No two faces share a colour")};
    case Alex: break;
    }
    return {Text::tr("Alex"), Text::tr("Each style has its own colour")};
}

QString nameOf(Collector collector) {
    return collectorWords(collector).name;
}

QString nameOf(Colour colour) {
    switch (colour) {
    case Colour::Black: return Text::tr("black");
    case Colour::White: return Text::tr("white");
    case Colour::Green: return Text::tr("green");
    case Colour::Yellow: return Text::tr("yellow");
    case Colour::SkyBlue: return Text::tr("sky blue");
    case Colour::Red: return Text::tr("red");
    case Colour::Orange: return Text::tr("orange");
    case Colour::Purple: break;
    }
    return Text::tr("purple");
}

QString nameOf(Style style) {
    switch (style) {
    case Style::Dots: return Text::tr("Dots");
    case Style::Digit: return Text::tr("Digit");
    case Style::Roman: break;
    }
    return Text::tr("Roman");
}

QString nameOfFace(int index) {
    const QStringList names{Text::tr("Top face"), Text::tr("Left face"), Text::tr("Right face")};
    return names.at(index);
}

QString nameOf(Face face) {
    return QString("%1, %2, %3").arg(face.value()).arg(nameOf(face.colour), nameOf(face.style).toLower());
}

QString reason(const Dice& dice, Collector collector) {
    if (collector == Collector::Jack && std::ranges::count(dice.faces(), Style::Roman, &Face::style) == 0)
        return Text::tr("No Roman numerals here, so nothing breaks the rule");
    if (fits(dice, collector))
        return Text::tr("All three faces follow the rule");
    const std::vector<int> blamed = prove(dice, collector).faces;
    return joinFilled({firstFault(dice, collector, blamed), otherFaults(dice, collector, blamed)}, ". ");
}

} // namespace lineup::app
