#include "presentation/dice_words.h"

#include "presentation/text.h"

#include <lineup/internal/table.h>

namespace lineup::app {
namespace {

/// The one or two faces that break a rule.
using Faces = const std::vector<Face>&;

QString withColour(const QString& sentence, Face face) {
    return sentence.arg(face.value()).arg(nameOf(face.colour));
}

QString john(Faces f) {
    return (f[0].style == Style::Digit ? Text::tr("The %1 is a digit, not dots")
                                       : Text::tr("The %1 is a Roman numeral, not dots"))
        .arg(f[0].value());
}

QString david(Faces f) {
    return Text::tr("The %1 is a Roman numeral").arg(f[0].value());
}

QString peter(Faces f) {
    return withColour(Text::tr("The %1 is %2, not white"), f[0]);
}

QString robert(Faces f) {
    return withColour(Text::tr("The %1 is %2, not black or white"), f[0]);
}

QString mark(Faces f) {
    return withColour(f[0].value() % 2 == 1 ? Text::tr("The %1 is odd, but it is %2, not white")
                                            : Text::tr("The %1 is even, but it is %2, not black"),
                      f[0]);
}

QString paul(Faces f) {
    return (f[0].style == Style::Digit ? Text::tr("The %1 is a digit, but it must not be")
                                       : Text::tr("The %1 is not a digit, but it must be"))
        .arg(f[0].value());
}

QString patrick(Faces f) {
    if (f.size() == 1)
        return withColour(Text::tr("The %1 is %2, which the rule forbids"), f[0]);
    return withColour(withColour(Text::tr("The %1 is %2, but the %3 is %4"), f[0]), f[1]);
}

QString jack(Faces f) {
    return withColour(Text::tr("The %1 is Roman, but it is %2, not yellow"), f[0]);
}

QString max(Faces f) {
    return withColour(Text::tr("The %1 is %2, and so is the %3"), f[0]).arg(f[1].value());
}

QString alex(Faces f) {
    return (f[0].colour == f[1].colour ? Text::tr("The %1 and the %2 share a colour, but not a style")
                                       : Text::tr("The %1 and the %2 share a style, but not a colour"))
        .arg(f[0].value())
        .arg(f[1].value());
}

struct CollectorWords {
    const char* name;
    const char* rule;
    QString (*whyNot)(Faces);
};

constexpr Table<Dice::candidates, CollectorWords> collectors{{
    {Collector::John, {QT_TRANSLATE_NOOP("Text", "John"), QT_TRANSLATE_NOOP("Text", "Dots only"), john}},
    {Collector::David,
     {QT_TRANSLATE_NOOP("Text", "David"), QT_TRANSLATE_NOOP("Text", "No Roman numerals"), david}},
    {Collector::Peter,
     {QT_TRANSLATE_NOOP("Text", "Peter"), QT_TRANSLATE_NOOP("Text", "Every face is white"), peter}},
    {Collector::Robert,
     {QT_TRANSLATE_NOOP("Text", "Robert"), QT_TRANSLATE_NOOP("Text", "Every face is black or white"),
      robert}},
    {Collector::Mark,
     {QT_TRANSLATE_NOOP("Text", "Mark"), QT_TRANSLATE_NOOP("Text", "Odd on white, even on black"), mark}},
    {Collector::Paul,
     {QT_TRANSLATE_NOOP("Text", "Paul"), QT_TRANSLATE_NOOP("Text", "2, 3 and 5 are digits; the rest are not"),
      paul}},
    {Collector::Patrick,
     {QT_TRANSLATE_NOOP("Text", "Patrick"), QT_TRANSLATE_NOOP("Text", "One colour, not black or white"),
      patrick}},
    {Collector::Jack,
     {QT_TRANSLATE_NOOP("Text", "Jack"), QT_TRANSLATE_NOOP("Text", "Roman numerals only on yellow"), jack}},
    {Collector::Max,
     {QT_TRANSLATE_NOOP("Text", "Max"), QT_TRANSLATE_NOOP("Text", "No two faces share a colour"), max}},
    {Collector::Alex,
     {QT_TRANSLATE_NOOP("Text", "Alex"), QT_TRANSLATE_NOOP("Text", "Each style has its own colour"), alex}},
}};

} // namespace

QString nameOf(Collector collector) {
    return Text::tr(collectors[collector].name);
}

QString ruleOf(Collector collector) {
    return Text::tr(collectors[collector].rule);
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

QString nameOf(Face face) {
    return QString("%1, %2, %3").arg(face.value()).arg(nameOf(face.colour), nameOf(face.style).toLower());
}

QString facePlace(int index) {
    return QStringList{Text::tr("Top face"), Text::tr("Left face"), Text::tr("Right face")}.value(index);
}

QString reason(const Dice& dice, Collector collector) {
    if (fits(dice, collector))
        return Text::tr("All three faces keep the rule");
    std::vector<Face> faces;
    for (const int index : prove(dice, collector).faces)
        faces.push_back(dice.faces().at(index));
    return collectors[collector].whyNot(faces);
}

} // namespace lineup::app
