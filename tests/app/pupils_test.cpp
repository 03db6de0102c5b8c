#include "presentation/class_words.h"
#include "presentation/feedback.h"
#include "presentation/marks.h"
#include "support/gradebook.h"

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

constexpr Kind onPath = Kind::Path;
constexpr Kind onHighlights = Kind::Highlights;
constexpr Kind onDice = Kind::Dice;

/// A ZIP file of "a.py", whose text is "new".
QByteArray zipOfOneFile() {
    return QByteArray::fromHex(
        "504b0304140000000000000021004544e36b030000000300000004000000612e70796e6577504b010214031400000000"
        "00000021004544e36b0300000003000000040000000000000000000000800100000000612e7079504b05060000000001"
        "00010032000000250000000000");
}

void addClass(const char* name, const Solutions& files, const QString& totals, int doubts = 0) {
    QTest::newRow(name) << files << totals << doubts;
}

void addFolderRows() {
    addClass("folders", {{"10/a.py", onPath}, {"9/A/main.py", onPath}, {"9/B/main.py", onDice}},
             "9: 100; 10: 50");
    addClass("a folder for each problem",
             {{"A/Оля.py", onPath}, {"dice/Оля/x.py", onDice}, {"Task 2/ivan.py", onHighlights}},
             "ivan: 50; Оля: 100");
    addClass("a pupil's own names",
             {{"ivan/chess.py", onPath},
              {"ivan/knight.py", onPath},
              {"ivan/cubes.py", onDice},
              {"olga/a.py", onPath}},
             "ivan: 100; olga: 50", 1);
    addClass("a wrapper", {{"homework/lee/a.py", onPath}, {"homework/kim/a.py", {onPath, 47}}},
             "kim: 47; lee: 50");
    addClass("two wrappers", {{"work/work/lee.py", onPath}, {"work/work/kim.py", onPath}},
             "kim: 50; lee: 50");
    addClass("a wrapper and a late file",
             {{"work/lee.py", onPath}, {"work/kim.py", onPath}, {"park.py", onPath}},
             "kim: 50; lee: 50; park: 50");
    addClass("a wrapper and a late folder",
             {{"work/lee/a.py", onPath},
              {"work/kim/a.py", onPath},
              {"work/cho/a.py", onPath},
              {"park/a.py", onPath}},
             "cho: 50; kim: 50; lee: 50; park: 50");
    addClass("a wrapper of numbers", {{"work/1.py", onPath}, {"work/2.py", {onPath, 3}}}, "1: 50; 2: 3");
    addClass("a wrapper in doubt", {{"ivan/chess.py", onPath}, {"ivan/cubes.py", onDice}},
             "ivan/chess.py: 50; ivan/cubes.py: 50", 1);
    addClass("many tries",
             {{"lee/dice1.py", onDice},
              {"lee/dice2.py", onDice},
              {"lee/dice3.py", onDice},
              {"lee/dice4.py", onDice},
              {"kim/dice1.py", {onDice, 27}}},
             "kim: 27; lee: 50");
    addClass(
        "the only pupil with a folder",
        {{"kim.py", onPath}, {"lee/dice.py", onDice}, {"lee/dice_old.py", onDice}, {"lee/path.py", onPath}},
        "kim: 50; lee: 100");
    addClass("two groups",
             {{"7A/ivanov/a.py", onPath}, {"7A/lee.py", onPath}, {"7B/ivanov/a.py", {onPath, 27}}},
             "ivanov (7A): 50; ivanov (7B): 27; lee: 50");
    addClass("a small wrapper and a late folder",
             {{"work/ann/dice.py", onDice}, {"work/bob/dice.py", onDice}, {"lee/dice.py", onDice}},
             "ann: 50; bob: 50; lee: 50");
    addClass("numbered problems",
             {{"1/lee.py", onPath}, {"1/kim.py", onPath}, {"3/lee.py", onDice}, {"3/kim.py", {onDice, 1}}},
             "kim: 51; lee: 100");
    addClass(
        "late work",
        {{"lee/a.py", onPath}, {"kim/c.py", onDice}, {"late/lee.py", onDice}, {"late/kim.py", {onPath, 1}}},
        "kim: 51; lee: 100");
    addClass("sources in a build's folder", {{"bob/Release/dice.py", onDice}, {"kim/a.py", onPath}},
             "bob: 50; kim: 50");
    addClass("two groups with wrappers",
             {{"7A/work/lee.py", onPath},
              {"7A/work/kim.py", onPath},
              {"7B/work/lee.py", onDice},
              {"7B/work/cho.py", onDice}},
             "cho: 50; kim: 50; lee (7A/work): 50; lee (7B/work): 50", 1);
    addClass("work by email",
             {{"ann/a.py", onPath}, {"by email/eve.py", onPath}, {"by email/max.py", onPath}},
             "ann: 50; eve: 50; max: 50");
    addClass("a faster try", {{"lee.py", onPath}, {"kim/walk.py", onPath}, {"kim/walk_fast.py", onPath}},
             "kim: 50; lee: 50");
    addClass("folders of tries",
             {{"kim/a.py", onPath}, {"lee/first try/a.py", onPath}, {"lee/second try/a.py", onPath}},
             "kim: 50; lee: 50");
    addClass("a lone pupil", {{"ivan/a.py", onPath}, {"ivan/b.py", onPath}, {"ivan/dice.py", onDice}},
             "ivan: 100");
    addClass("one pupil's folder", {{"a.py", onPath}, {"b.py", onHighlights}}, "class: 100");
    addClass("projects",
             {{"ivan/src/bin/a.rs", onPath}, {"olga/CMakeCache.txt", {}}, {"olga/src/a.cpp", onPath}},
             "ivan: 50; olga: 50");
    addClass("no program",
             {{"ivan/work.zip", {}}, {"olga.docx", {}}, {"petr/venv/a.py", {}}, {"Thumbs.db", {}}},
             "ivan: none; olga: none; petr: none");
    addClass("generated folders",
             {{"ivan/a.py", onPath},
              {"ivan/env/pyvenv.cfg", {}},
              {"ivan/env/lib/b.py", onDice},
              {"ivan/build/c.cpp", onDice},
              {"ivan/x/node_modules/d.js", onDice},
              {"__MACOSX/e.py", onDice},
              {".git/f.py", onDice}},
             "ivan: 50");
}

void addDoubtfulFolderRows() {
    addClass("two names on one problem",
             {{"kim/a.py", onPath}, {"extra/eve.py", onPath}, {"extra/max.py", onPath}}, "extra: 50; kim: 50",
             1);
    addClass("two full names",
             {{"kim/a.py", onPath}, {"extra/Eve Ross.py", onPath}, {"extra/Max Li.py", onDice}},
             "extra: 100; kim: 50", 1);
    addClass("a classmate's name", {{"kim/a.py", onPath}, {"resent/kim.py", onDice}}, "kim: 50; resent: 50",
             1);
    addClass("a stray file",
             {{"cho/a.py", onPath}, {"lee/path.py", {onPath, 0}}, {"lee/kim_path.py", onPath}},
             "cho: 50; lee: 50", 1);
    addClass("a browser's number on a try",
             {{"cho/a.py", onPath}, {"lee/a.py", onPath}, {"lee/a (1).py", onPath}}, "cho: 50; lee: 50");
    addClass("another group's loose files",
             {{"7A/ann.py", onPath},
              {"7A/bob.py", onPath},
              {"7A/eve.py", onPath},
              {"ann.py", {onPath, 1}},
              {"max.py", onPath}},
             "ann: 1; ann (7A): 50; bob: 50; eve: 50; max: 50", 1);
    addClass("names with problems",
             {{"cho/a.py", onPath}, {"x1/eve_dice.py", onDice}, {"x1/max_path.py", onPath}},
             "cho: 50; x1: 100", 1);
    addClass("from a colleague",
             {{"cho/a.py", onPath}, {"from Mr Li/eve.py", onDice}, {"from Mr Li/max.py", onPath}},
             "cho: 50; eve: 50; max: 50");
    addClass("the name of a classmate in another folder",
             {{"cho/a.py", onPath}, {"cho/emil.py", onHighlights}, {"late/emil.py", onDice}},
             "cho: 100; emil: 50", 1);
    addClass("a pupil's own name",
             {{"kim/a.py", onPath}, {"Eve Ross/Ross chess.py", onPath}, {"Eve Ross/Ross knight.py", onPath}},
             "Eve Ross: 50; kim: 50");
    addClass("a name for each problem",
             {{"kim/a.py", onPath}, {"ivan/chess.py", onPath}, {"ivan/cubes.py", onDice}},
             "ivan: 100; kim: 50");
    addClass("a classmate's first name",
             {{"Gus Hall/a.py", onPath}, {"Gus Hall/ivan_dice.py", onDice}, {"Ivan Petrov/a.py", onPath}},
             "Gus Hall: 100; Ivan Petrov: 50", 1);
    addClass("a namesake's initial",
             {{"Anna Berg/a.py", onPath}, {"Anna Berg/anna_k_dice.py", onDice}, {"Anna Kovac/a.py", onPath}},
             "Anna Berg: 100; Anna Kovac: 50", 1);
    addClass(
        "one's own name and a problem's letter",
        {{"Anna Berg/anna_a.py", onPath}, {"Anna Berg/AnnaB_dice.py", onDice}, {"Anna Kovac/a.py", onPath}},
        "Anna Berg: 100; Anna Kovac: 50");
    addClass("a classmate's name with no space",
             {{"Ivy Chen/a.py", onPath}, {"Ivy Chen/GraceL_dice.py", onDice}, {"Grace Lee/a.py", onPath}},
             "Grace Lee: 50; Ivy Chen: 100", 1);
    addClass("a sister with no folder",
             {{"Петрова Маша/a.py", onPath}, {"Петрова Маша/Петрова Даша.py", onDice}, {"lee/a.py", onPath}},
             "lee: 50; Петрова Маша: 100", 1);
    addClass("one's own full name", {{"Lee/Anna Lee.py", onPath}, {"Eve Ross/Ross Eve dice.py", onDice}},
             "Eve Ross: 50; Lee: 50");
    addClass("a classmate's name in Latin letters",
             {{"Орлова/a.py", onPath}, {"Орлова/smirnov_dice.py", onDice}, {"Смирнов Олег/a.py", onPath}},
             "Орлова: 100; Смирнов Олег: 50", 1);
    for (const char* stray : {"Grace Park dice.py", "grace_dice.py", "grace.py", "grace_cubes.py"})
        addClass(stray,
                 {{"Ivy Chen/a.py", onPath}, {QString("Ivy Chen/") + stray, onDice}, {"lee/a.py", onPath}},
                 "Ivy Chen: 100; lee: 50", 1);
    addClass("names that are nobody's",
             {{"ivy/hw3_solver.py", onPath}, {"ivy/My Cubes.py", onDice}, {"lee/решение.py", onPath}},
             "ivy: 100; lee: 50");
    addClass("two archives in one folder",
             {{"homework/path.py", onPath}, {"homework/dice.py", onDice}, {"lee/a.py", onPath}},
             "homework/dice.py: 50; homework/path.py: 50; lee: 50", 1);
    addClass("one name in two archives",
             {{"ДЗ 3/src/main.py", onPath}, {"ДЗ 3/src/main.cpp", onDice}, {"lee/a.py", onPath}},
             "lee: 50; ДЗ 3/src/main.cpp: 50; ДЗ 3/src/main.py: 50", 1);
    addClass("nameless files in a new folder",
             {{"New folder (2)/solution.py", onPath},
              {"late/dice.py", onDice},
              {"Downloads/a.py", onPath},
              {"lee/a.py", onPath}},
             "Downloads/a.py: 50; late/dice.py: 50; lee: 50; New folder (2)/solution.py: 50", 1);
    addClass("a surname that is a piece's name",
             {{"Knight/path.py", onPath}, {"Knight/dice.py", onDice}, {"lee/a.py", onPath}},
             "Knight: 100; lee: 50");
    addClass("nothing but nobody's folders",
             {{"Attachments/path.py", {onPath, 47}}, {"submission/path.py", onPath}},
             "Attachments/path.py: 47; submission/path.py: 50");
    addClass("one pupil's folder for each problem", {{"path/a.py", onPath}, {"dice/c.py", onDice}},
             "class: 100");
    addClass("an archive in its pupil's folder",
             {{"ann/homework/path.py", onPath}, {"ann/homework/dice.py", onDice}, {"lee/a.py", onPath}},
             "ann: 100; lee: 50");
    addClass("a numbered archive",
             {{"homework (2)/path.py", onPath}, {"homework (2)/dice.py", onDice}, {"lee/a.py", onPath}},
             "homework (2)/dice.py: 50; homework (2)/path.py: 50; lee: 50", 1);
    for (const QString folder :
         {"export", "drive-download-20261201T101500Z-001", "Telegram Desktop", "Входящие"})
        addClass(qUtf8Printable(folder),
                 {{folder + "/path.py", onPath}, {folder + "/dice.py", onDice}, {"1/a.py", onPath}},
                 QString("1: 50; %1/dice.py: 50; %1/path.py: 50").arg(folder), 1);
    addClass("nobody's name in two languages",
             {{"solution.py", onPath}, {"solution.cpp", onDice}, {"lee.py", onPath}},
             "lee: 50; solution.cpp: 50; solution.py: 50", 1);
    addClass("a new folder", {{"lee/a.py", onPath}, {"Новая папка/eve.py", onPath}}, "eve: 50; lee: 50");
    addClass("a folder with two names",
             {{"kim/a.py", onPath}, {"Emil and Farah/emil.py", onPath}, {"Emil and Farah/farah.py", onDice}},
             "Emil and Farah: 100; kim: 50", 1);
    addClass("the coach's notes", {{"kim.py", onPath}, {"notes.txt", {}}, {"Условия.pdf", {}}}, "kim: 50");
    addClass("plain names on two problems",
             {{"kim/a.py", onPath}, {"extra/eve.py", onPath}, {"extra/max.py", onDice}},
             "extra: 100; kim: 50", 1);
    addClass("a wrapper and its pupil's late file",
             {{"work/lee.py", onPath}, {"work/kim.py", onPath}, {"lee_dice.py", onDice}},
             "kim: 50; lee: 100");
    addClass("a namesake in a small group",
             {{"lee.py", {onPath, 1}}, {"cho.py", onPath}, {"7A/lee.py", onPath}, {"7A/kim.py", onPath}},
             "cho: 50; kim: 50; lee: 1; lee (7A): 50", 1);
    addClass("a late file beside two groups",
             {{"lee.py", {onPath, 1}}, {"7B/cho.py", onPath}, {"7A/lee.py", onPath}},
             "cho: 50; lee: 1; lee (7A): 50", 1);
}

void addNameRows() {
    addClass("initials", {{"Lee K.py", onPath}, {"Lee M.py", onDice}}, "Lee K: 50; Lee M: 50", 1);
    addClass("initials like letters", {{"Ли А.py", onPath}, {"Ли В.py", onDice}}, "Ли А: 50; Ли В: 50", 1);
    addClass("initials on one problem",
             {{"Lee A.py", onPath}, {"Lee B.py", onPath}, {"Kim A.py", onPath}, {"Kim B.py", onPath}},
             "Kim A: 50; Kim B: 50; Lee A: 50; Lee B: 50");
    addClass("the class's letters",
             {{"lee_a.py", onPath}, {"lee_c.py", onDice}, {"kimA.py", {onPath, 47}}, {"kimC.py", onDice}},
             "kim: 97; lee: 100");
    addClass("all three letters",
             {{"a - ivan.py", onPath}, {"b - ivan.py", onHighlights}, {"c - ivan.cpp", onDice}}, "ivan: 150");
    addClass("letters and initials",
             {{"a Lee K.py", onPath}, {"b Lee K.py", onDice}, {"a Lee M.py", onPath}, {"b Lee M.py", onDice}},
             "Lee K: 100; Lee M: 100");
    addClass("other people's initials",
             {{"Kim A.py", onPath},
              {"Park A.py", onPath},
              {"Lee B.py", onHighlights},
              {"Choi B.py", onHighlights},
              {"Kim C.py", onDice}},
             "Choi B: 50; Kim A: 50; Kim C: 50; Lee B: 50; Park A: 50", 1);
    addClass("an accent", {{"Hugo Müller/a.py", onPath}, {"lee/a.py", onPath}, {"Hugo Muller.py", onDice}},
             "Hugo Muller: 50; Hugo Müller: 50; lee: 50", 1);
    addClass("another try under a surname",
             {{"Anna Kovac/a.py", {onPath, 47}}, {"lee/a.py", onPath}, {"kovac path.py", onPath}},
             "Anna Kovac: 47; kovac: 50; lee: 50", 1);
    addClass("a surname alone",
             {{"Anna Petrova/a.py", onPath}, {"lee/a.py", onPath}, {"petrova_dice.py", onDice}},
             "Anna Petrova: 50; lee: 50; petrova: 50", 1);
    addClass("numbers", {{"pupil 1.py", onPath}, {"pupil 2.py", onHighlights}, {"pupil 3.py", onDice}},
             "pupil 1: 50; pupil 2: 50; pupil 3: 50", 1);
    addClass("a browser's number", {{"solution.py", onPath}, {"solution (1).py", onPath}},
             "solution: 50; solution (1): 50");
    addClass("case, problems and tries",
             {{"lee_path.py", onPath},
              {"Lee_dice.py", onDice},
              {"kim_path.py", {onPath, 47}},
              {"kim_path_v2.py", onPath}},
             "kim: 50; lee: 100");
    addClass("a late file beside a folder",
             {{"lee/a.py", onPath}, {"leeDice.py", onDice}, {"kim/a.py", onPath}}, "kim: 50; lee: 100");
    addClass("nameless files", {{"path.py", onPath}, {"dice.py", onDice}, {"kim.py", onPath}},
             "dice: 50; kim: 50; path: 50", 1);
    addClass("the alphabet",
             {{"Жуков.py", onPath}, {"Ёлкин.py", onPath}, {"Ефимов.py", onPath}, {"алов.py", onPath}},
             "алов: 50; Ефимов: 50; Ёлкин: 50; Жуков: 50");
}

void addDownloadRows() {
    addClass("Moodle",
             {{"Lee_101_assignsubmission_file/a.py", onPath},
              {"Lee_101_assignsubmission_onlinetext/onlinetext.html", {}},
              {"Kim_102_assignsubmission_file_main.py", {onPath, 47}},
              {"Kim_102_assignsubmission_file_cubes.py", onDice}},
             "Kim: 97; Lee: 50");
    addClass("Moodle's namesakes",
             {{"Lee_1_assignsubmission_file/a.py", onPath}, {"Lee_2_assignsubmission_file/a.py", onPath}},
             "Lee (1): 50; Lee (2): 50");
    addClass("Moodle's assignments",
             {{"Week 1/Lee_1_assignsubmission_file/a.py", onPath},
              {"Week 1/Kim_2_assignsubmission_file/a.py", onPath},
              {"Week 2/Lee_7_assignsubmission_file/a.py", onDice},
              {"Week 2/Kim_8_assignsubmission_file/a.py", onDice}},
             "Kim: 100; Lee: 100");
    addClass(
        "Moodle's groups",
        {{"7A/Lee_1_assignsubmission_file/a.py", onPath}, {"7B/Lee_7_assignsubmission_file/a.py", onDice}},
        "Lee (1): 50; Lee (7): 50", 1);
    addClass("ejudge",
             {{"000001-lee-A.py", {onPath, 47}}, {"000002-lee-A.py", onPath}, {"000003-lee-C.py", onDice}},
             "lee: 100");
    addClass("ejudge with every part",
             {{"12-000001-sch-57-A-g++-20261201101500.cpp", onPath},
              {"12-000002-sch-57-C-python3-20261201111500.py", onDice}},
             "sch-57: 100");
    addClass("ejudge with no problem", {{"000001-team-a.py", onPath}, {"000002-team-b.py", onPath}},
             "team-a: 50; team-b: 50");
    addClass("ejudge with no user", {{"000001-A.py", onPath}, {"000002-A.py", onPath}},
             "000001-A: 50; 000002-A: 50");
}

} // namespace

class PupilsTest : public QObject {
    Q_OBJECT

    QString in(const QString& path) const { return m_folder->filePath(path); }
    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void filesAreJoinedOnlyOnEvidence_data() {
        QTest::addColumn<Solutions>("files");
        QTest::addColumn<QString>("totals");
        QTest::addColumn<int>("doubts");
        addFolderRows();
        addDoubtfulFolderRows();
        addNameRows();
        addDownloadRows();
    }

    void filesAreJoinedOnlyOnEvidence() {
        QFETCH(const Solutions, files);
        const Marksheet sheet = Marksheet::of(gradebookWith(in("class"), files));
        QTEST(totalsIn(sheet), "totals");
        QTEST(static_cast<int>(sheet.doubts.size() + sheet.folderDoubts.size()), "doubts");
    }

    void twoClassesKeepTheirNamesakesApart() {
        handIn(in("7A/ivan.py"), "");
        handIn(in("7B/ivan.py"), "");
        const Marksheet sheet = Marksheet::of({.found = findSubmissions({in("7A"), in("7B")})});
        QCOMPARE(sheet.rows.back().pupil.name, in("7B/ivan"));
    }

    void programsAreInTheOrderOfTheirPaths() {
        for (const char* name : {"class/ivan/a.py", "class/ivan.py"})
            handIn(in(name), "");
        QCOMPARE(findSubmissions({in("class")}).files.front().name, "ivan.py");
    }

    void lineupsOwnOutputIsNoPupil() {
        Gradebook book = gradebookWith(in("class"), {{"lee.py", onPath}, {"kim/a.py", onPath}});
        QVERIFY(!saveFolder(in("class/returned"), feedbackFiles(Marksheet::of(book))));
        handIn(in("class/old/lee.txt"), "# Ученик: lee\n# Путь: 50\n");
        handIn(in("class/marks.csv"), marksCsv(Marksheet::of(book)));
        QVERIFY(QDir().mkdir(in("class/feedback2")));
        handInGraded(book, {});
        QCOMPARE(totalsIn(Marksheet::of(book)), "kim: 50; lee: 50");
        QCOMPARE(Marksheet::of(book).leftOut, QStringList());
    }

    void aProgramThatStartsWithItsAuthorIsNoFeedback() {
        handIn(in("class/lee/a.py.txt"), "# Ученик: Ли\nprint()");
        QCOMPARE(totalsIn(Marksheet::of({.found = findSubmissions({in("class")})})), "lee: none");
    }

    void everyFileIsGradedNamedOrLeftOut() {
        const Marksheet sheet = Marksheet::of(gradebookWith(in("class"), {{"lee/c.py", onDice},
                                                                          {"lee/path.docx", {}},
                                                                          {"lee/b.py.txt", {}},
                                                                          {"lee/c.pdf", {}},
                                                                          {"lee/all.zip", {}},
                                                                          {"lee/input.txt", {}},
                                                                          {"kim/a.py", onPath}}));
        const QString csv = marksCsv(sheet);
        for (const char* part :
             {"lee,?,?,50,50 + ?,", "Path: path.docx: not a program",
              "Highlights: b.py.txt: not a program until", "c.pdf: not a program", "all.zip: an archive"})
            VERIFY_CONTAINS(csv, part);
        QVERIFY(!csv.section("\nlee", 1).contains("not handed in"));
        VERIFY_CONTAINS(describeLeftOut(sheet), "lee/input.txt");
    }

    void anArchiveIsLeftOutOnlyIfAllOfItIsUnpacked() {
        handIn(in("class/lee.zip"), zipOfOneFile());
        handIn(in("class/kim/work.zip"), zipOfOneFile());
        handIn(in("class/cho.rar"), "Rar!");
        const Gradebook book = gradebookWith(
            in("class"), {{"lee/x/a.py", {onPath, 47}}, {"kim/a.py", onPath}, {"cho/a.py", onPath}});
        const Marksheet before = Marksheet::of(book);
        QCOMPARE(before.leftOut, QStringList());
        VERIFY_CONTAINS(marksCsv(before), "lee.zip: an archive");
        QVERIFY(std::ranges::none_of(before.rows, &PupilRow::isTotalFinal));

        handIn(in("class/lee/x/a.py"), "new");
        handIn(in("class/kim/a.py"), "new");
        QCOMPARE(findSubmissions({in("class")}).leftOut, (QStringList{"kim/work.zip", "lee.zip"}));
        handIn(in("class/lee.zip"), zipOfOneFile().chopped(30));
        QCOMPARE(findSubmissions({in("class")}).leftOut, QStringList("kim/work.zip"));
        // Two pupils' archives may have been unpacked over each other.
        handIn(in("class/kim/jon.zip"), zipOfOneFile());
        QCOMPARE(findSubmissions({in("class")}).leftOut, QStringList());
    }

    void aSpreadsheetIsNamed() {
        const Marksheet sheet = Marksheet::of(gradebookWith(
            in("class"),
            {{"ann/a.py", onPath}, {"ann/a.log", {}}, {"kim/answers.csv", {}}, {"lee.xlsx", {}}}));
        VERIFY_CONTAINS(marksCsv(sheet), "kim,,,,,answers.csv: not a program");
        QCOMPARE(sheet.leftOut, (QStringList{"lee.xlsx", "ann/a.log"}));
    }

    void aPupilsNameStaysInsideTheFeedbackFolder() {
        Marksheet sheet;
        for (const char* name : {"../up", "..\\up", "C:up", "nul", "Ivan", "ivan"})
            sheet.rows << PupilRow{.pupil = Pupil::create(name)};
        QStringList names;
        for (const auto& file : feedbackFiles(sheet))
            names << file.first;
        QCOMPARE(names.join(' '), "C_up.txt Ivan.txt _._up-2.txt _._up.txt _nul.txt ivan-2.txt");
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, PupilsTest>(argc, argv);
}
#include "pupils_test.moc"
