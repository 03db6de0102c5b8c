#include "support/puzzles.h"
#include "support/reference.h"

#include <QTest>

#include <set>

using namespace lineup;
using namespace lineup::test;

namespace {

bool isWholeDieOf(const Dice& view, Collector collector, const std::array<Face, 6>& die) {
    std::set<Number> numbers;
    for (const Face face : die)
        numbers.insert(face.number);
    const bool hasEachNumber = std::ranges::equal(numbers, allNumbers);
    const bool startsWithView = std::ranges::equal(view.faces(), std::span(die).first(3));
    return hasEachNumber && startsWithView && reference::keepsRule(collector, die);
}

bool areFewestBreaking(const Dice& view, Collector collector, const std::vector<int>& places) {
    std::vector<Face> faces;
    std::ranges::transform(places, std::back_inserter(faces),
                           [&](int place) { return view.faces().at(place); });
    const bool oneWouldDo = std::ranges::any_of(
        view.faces(), [&](Face face) { return !reference::keepsRule(collector, std::array{face}); });
    return !reference::keepsRule(collector, faces) && faces.size() == (oneWouldDo ? 1U : 2U);
}

} // namespace

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        QTest::addColumn<QString>("faces");
        QTest::addColumn<QString>("answer");
        QTest::newRow("sample 1") << "W .. W ... W ...." << "John David Peter Robert Jack Alex\n";
        QTest::newRow("sample 2") << "B 2 W 3 B 6" << "David Robert Mark Jack\n";
        QTest::newRow("sample 3") << "G 1 G 2 G V" << "Patrick\n";
        QTest::newRow("sample 4") << "G 2 G 3 Y ...." << "David Paul Jack Alex\n";
        QTest::newRow("sample 5") << "W . B 2 W III" << "Robert Mark\n";
        QTest::newRow("nobody") << "G I G 2 R 4" << "\n";
    }

    void answers() {
        QFETCH(const QString, faces);
        QTEST(textOf(solve(dice(faces))), "answer");
    }

    void everyView() {
        const std::vector<Dice> views = reference::everyView();
        std::array<int, 10> counts{};
        std::multiset<Answer> answers;
        for (const Dice& view : views) {
            const Answer answer = solve(view);
            QVERIFY(answer == reference::answer(view));
            for (int i = 0; i < 10; ++i)
                counts.at(i) += answer.contains(i) ? 1 : 0;
            answers.insert(answer);
        }
        QCOMPARE(views.size(), 276'480);
        QCOMPARE(counts, (std::array{10'240, 81'920, 540, 4320, 540, 32'256, 3240, 98'260, 181'440, 60'960}));
        QCOMPARE(answers.count(Answer(Kind::Dice)), 39'276);
        QCOMPARE(std::set(answers.begin(), answers.end()).size(), 80);
    }

    void everyProof() {
        for (const Dice& view : reference::everyView()) {
            for (const Collector collector : Dice::candidates) {
                const DiceProof proof = prove(view, collector);
                if (proof.die)
                    QVERIFY(isWholeDieOf(view, collector, *proof.die));
                else
                    QVERIFY(areFewestBreaking(view, collector, proof.faces));
            }
        }
    }

    void aFaceNeedsARealColourNumberAndStyle() {
        for (const Face face : {Face{.number = Number{0}}, Face{.number = Number{7}},
                                Face{.colour = Colour{8}}, Face{.style = Style{3}}}) {
            QVERIFY(!Dice::showing({face, Dice().faces()[1], Dice().faces()[2]}));
            QVERIFY(Dice().withFace(0, face) == Dice());
        }
    }

    void numbersNeverRepeat() {
        QVERIFY(!Dice::showing({Face(), Face(), Face()}));
        QCOMPARE(textOf(Puzzle(Dice().withFace(0, {Colour::Red, Number::Three, Style::Roman}))),
                 "R III\nW ..\nW .\n");
    }
};

QTEST_APPLESS_MAIN(DiceTest)
#include "dice_test.moc"
