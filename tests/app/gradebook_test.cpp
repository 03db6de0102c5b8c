#include "judge/correcting.h"
#include "judge/imports.h"
#include "presentation/feedback.h"
#include "presentation/marks.h"
#include "support/gradebook.h"

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

class GradebookTest : public QObject {
    Q_OBJECT

    QString in(const QString& path) const { return m_folder->filePath(path); }
    const Marksheet& sheet() { return m_sheet = Marksheet::of(m_book); }
    Correcting correcting() { return {m_book, sheet()}; }
    void correct(const Corrections& corrections) {
        m_book.decide({.rules = m_book.decisions.rules, .corrections = corrections});
    }
    QString csv() { return marksCsv(sheet()); }

    static QUuid idOf(const QString& name) { return Pupil::knownAs(name).id; }

    std::optional<QTemporaryDir> m_folder;
    Gradebook m_book;
    Marksheet m_sheet;

private slots:
    void init() {
        m_folder.emplace();
        m_book = gradebookWith(in("class"), {{"lee_a.py", {Kind::Path, 40}},
                                             {"lee_c.py", Kind::Dice},
                                             {"kim/a.py", {Kind::Path, 47}},
                                             {"kim/a2.py", Kind::Path},
                                             {"cho/a.py", {Kind::Dice, 10}}});
        QCOMPARE(totalsIn(sheet()), "cho: 10; kim: 50; lee_a: 40; lee_c: 50");
    }

    void aMarkByHandReachesTheSpreadsheetAndTheFeedback() {
        const MarkPlace place{idOf("lee_a"), Kind::Path};
        correct(correcting().withScore(place, 45));
        correct(correcting().withComment(place, "=Right,\n---\napart from the prompt."));
        VERIFY_CONTAINS(csv(), "lee_a,45,,,45,\"Path: set by hand; the tests give 40; =Right, --- apart");
        const QString feedback = feedbackFiles(sheet()).at("lee_a.txt");
        for (const char* part : {"# Path: 45 of 50, set by your coach\n",
                                 "Your coach writes: =Right,\n#     ---\n", "# Total: 45 of 150"})
            VERIFY_CONTAINS(feedback, part);
        QVERIFY(!feedback.contains("test 1"));
        correct(correcting().withScore(place, std::nullopt));
        VERIFY_CONTAINS(csv(), "lee_a,40,");
    }

    void nonsenseChangesNothing() {
        const Correcting edits = correcting();
        for (const Corrections& result :
             {edits.withScore({idOf("kim"), Kind::Path}, 51),
              edits.withScore({idOf("nobody"), Kind::Path}, 1), edits.renamed(idOf("kim"), " "),
              edits.merged({idOf("kim"), idOf("kim")}, "kim"),
              edits.split(idOf("kim"), {"kim/a.py", "kim/a2.py"}, Pupil::create("all")),
              edits.withProblem("absent.py", Kind::Dice)})
            QVERIFY(result == Corrections());
    }

    void aCorrectionSurvivesALateFileThatChangesHowNamesAreRead() {
        correct(correcting().withScore({idOf("lee_a"), Kind::Path}, 45));
        handInGraded(m_book,
                     {{"park_a.py", Kind::Path}, {"park_c.py", Kind::Dice}, {"cho_c.py", {Kind::Dice, 5}}});
        const PupilRow* lee = sheet().rowOf(idOf("lee_a"));
        QVERIFY(lee);
        QCOMPARE(lee->marks[Kind::Path].score()->points, 45);
    }

    void mergedRowsKeepTheirMarksAndTakeLateFiles() {
        QCOMPARE(sheet().doubts.size(), 1);
        QCOMPARE(commonNameOf(sheet().doubts.front().pupils), "lee");
        correct(correcting().withScore({idOf("lee_c"), Kind::Highlights}, 7));
        correct(correcting().merged({idOf("lee_a"), idOf("lee_c")}, "Lee"));
        QCOMPARE(totalsIn(sheet()), "cho: 10; kim: 50; Lee: 97");
        handInGraded(m_book, {{"lee_c_v2.py", {Kind::Dice, 1}}, {"lee_a_v2.py", Kind::Path}});
        QCOMPARE(totalsIn(sheet()), "cho: 10; kim: 50; Lee: 107");
    }

    void rowsThatAreKeptApartAreNotAskedAboutAgain() {
        VERIFY_CONTAINS(csv(), "may be one pupil");
        const Doubt doubt = sheet().doubts.front();
        correct(correcting().keptApart(doubt));
        QVERIFY(!csv().contains("may be one pupil"));
    }

    void aRowCanBeSplitRenamedAndLeftOut() {
        correct(correcting().split(idOf("kim"), {"kim/a2.py"}, Pupil::create("Kim's brother")));
        correct(correcting().renamed(idOf("kim"), "Kim"));
        correct(correcting().withLeftOut(idOf("cho"), true));
        QCOMPARE(totalsIn(sheet()), "Kim: 47; Kim's brother: 50; lee_a: 40; lee_c: 50");
        QVERIFY(!csv().contains("cho"));
        QCOMPARE(feedbackFiles(sheet()).size(), 4U);
    }

    void theCoachChoosesTheTry() {
        correct(correcting().withTry({idOf("kim"), Kind::Path}, "kim/a.py"));
        VERIFY_CONTAINS(csv(), "kim,47,,,47,\"Path: crash, line 7 · chosen from 2");
        VERIFY_CONTAINS(feedbackFiles(sheet()).at("kim.txt"), "Well done!\n# This try does not count");
    }

    void aMarkByHandOutlivesThePupilsFiles() {
        correct(correcting().withScore({idOf("cho"), Kind::Dice}, 20));
        QVERIFY(QDir(in("class/cho")).removeRecursively());
        handInGraded(m_book, {});
        VERIFY_CONTAINS(totalsIn(sheet()), "cho: 20");
    }

    void aChangeOutdatesJustTheMarksThatDependOnIt() {
        m_book.decisions.rules[Kind::Dice].limits.megabytes = 64;
        VERIFY_CONTAINS(csv(), "cho,,,?,?,");
        VERIFY_CONTAINS(csv(), "kim,50,,,50,");
        m_book.decisions.rules = standardRules();
        m_book.decisions.rules[Kind::Path].own = samples(Kind::Path);
        VERIFY_CONTAINS(csv(), "cho,,,10,10,");
        VERIFY_CONTAINS(csv(), "kim,?,,,?,");
        m_book.decisions.rules = standardRules();
        handIn(in("class/lee_c.py"), "# changed");
        handInGraded(m_book, {});
        VERIFY_CONTAINS(csv(), "lee_c,,,?,?,");
    }

    void identicalFilesInTwoRowsAreNoted() {
        handIn(in("class/cho/b.py"), contentsOf(in("class/kim/a.py")));
        handIn(in("class/kim/again.py"), contentsOf(in("class/kim/a2.py")));
        handInGraded(m_book, {});
        QCOMPARE(csv().count("identical file"), 2);
        VERIFY_CONTAINS(csv(), "identical file: cho");
        QVERIFY(!feedbackFiles(sheet()).at("kim.txt").contains("cho"));
    }

    void twoWindowsCorrectionsAreBothKept() {
        const MarkPlace shared{idOf("kim"), Kind::Path};
        correct(correcting().withScore({idOf("cho"), Kind::Dice}, 1));
        const Gradebook base = m_book;
        correct(correcting().withScore({idOf("cho"), Kind::Dice}, std::nullopt));
        correct(correcting().withComment(shared, "Theirs"));
        const Gradebook theirs = m_book;
        m_book = base;
        correct(correcting().renamed(idOf("lee_a"), "Anna"));
        correct(correcting().withComment(shared, "Ours"));
        m_book = merged(base, m_book, theirs);
        QCOMPARE(totalsIn(sheet()), "Anna: 40; cho: 10; kim: 50; lee_c: 50");
        QCOMPARE(sheet().rowOf(shared.pupil)->marks[shared.problem].comment, "Ours\nTheirs");
    }

    void twoWindowsMarksForOneCellAreBothKept() {
        const MarkPlace place{idOf("kim"), Kind::Path};
        correct(correcting().withScore(place, 1));
        const Gradebook base = m_book;
        correct(correcting().withScore(place, 45));
        const Gradebook theirs = m_book;
        m_book = base;
        correct(correcting().withScore(place, 40));
        m_book = merged(base, m_book, theirs);
        VERIFY_CONTAINS(csv(), "kim,?,,,?,Path: set by hand to 40 or 45");
        VERIFY_CONTAINS(feedbackFiles(sheet()).at("kim.txt"), "Path: not graded yet");
        const Gradebook disputed = m_book;
        correct(correcting().withScore(place, 45));
        m_book = merged(disputed, disputed, m_book);
        VERIFY_CONTAINS(csv(), "kim,45,,,45,");
    }

    void mergedRowsKeepBothMarksForOneProblem() {
        correct(correcting().withScore({idOf("lee_a"), Kind::Path}, 41));
        correct(correcting().withScore({idOf("kim"), Kind::Path}, 42));
        correct(correcting().merged({idOf("kim"), idOf("lee_a")}, "kim"));
        VERIFY_CONTAINS(csv(), "set by hand to 41 or 42");
    }

    void aRowThatIsLeftOutTakesNobodysWork() {
        correct(correcting().withLeftOut(idOf("cho"), true));
        correct(correcting().merged({idOf("cho"), idOf("kim")}, "cho"));
        QCOMPARE(totalsIn(sheet()), "kim: 50; lee_a: 40; lee_c: 50");
    }

    void aCopyBringsOnlyWhatIsNewerInIt() {
        const MarkPlace withdrawn{idOf("cho"), Kind::Dice};
        correct(correcting().withScore(withdrawn, 1));
        correct(correcting().renamed(idOf("lee_a"), "Ann"));
        correct(correcting().renamed(idOf("lee_c"), "Bo"));
        const Gradebook saved = m_book;
        correct(correcting().renamed(idOf("lee_c"), "Bob"));
        correct(correcting().withScore({idOf("kim"), Kind::Path}, 2));
        const Gradebook unsaved = m_book;
        m_book = saved;
        correct(correcting().withScore(withdrawn, std::nullopt));
        correct(correcting().renamed(idOf("lee_a"), "Anna"));
        for (const Gradebook& book : {mergedWithCopy(m_book, unsaved), mergedWithCopy(unsaved, m_book)})
            QCOMPARE(totalsIn(Marksheet::of(book)), "Anna: 40; Bob: 50; cho: 10; kim: 2");
    }

    void newerWorkPutsAChosenTryInQuestion() {
        const MarkPlace place{idOf("kim"), Kind::Path};
        correct(correcting().withTry(place, "kim/a.py"));
        QVERIFY(!sheet().firstMarkInQuestion());
        handInGraded(m_book, {{"kim/a3.py", Kind::Path}});
        QVERIFY(sheet().firstMarkInQuestion() == place);
        VERIFY_CONTAINS(csv(), "kim,47,,,47 + ?");
        correct(correcting().withTry(place, "kim/a.py"));
        VERIFY_CONTAINS(csv(), "kim,47,,,47,");
    }

    void aChosenProblemDoesNotBindTheNextVersionOfAFile() {
        const auto task = [this] { return sheet().files[sheet().rowOf(idOf("cho"))->files.front()].task; };
        correct(correcting().withProblem("cho/a.py", Kind::Highlights));
        QCOMPARE(task().chosen, Kind::Highlights);
        handIn(in("class/cho/a.py"), "# another program");
        handInGraded(m_book, {});
        QVERIFY(!task().chosen);
        QCOMPARE(task().chosenEarlier, Kind::Highlights);
    }

    void aMarkAndItsCommentFollowTheFileToAnotherProblem() {
        const auto markFor = [this](Kind problem) { return sheet().rowOf(idOf("cho"))->marks[problem]; };
        correct(correcting().withScore({idOf("cho"), Kind::Dice}, 20));
        correct(correcting().withComment({idOf("cho"), Kind::Dice}, "Nearly"));
        correct(correcting().withProblem("cho/a.py", Kind::Path));
        QVERIFY(!markFor(Kind::Dice).score());
        QCOMPARE(markFor(Kind::Path).comment, "Nearly");
        QVERIFY(markFor(Kind::Path).isInQuestion());
        correct(correcting().withProblem("cho/a.py", std::nullopt));
        QCOMPARE(markFor(Kind::Dice).comment, "Nearly");
        QVERIFY(!markFor(Kind::Dice).isInQuestion());
    }

    void aSplitTakesAMarkWithTheFileThatCounted() {
        correct(correcting().withScore({idOf("kim"), Kind::Path}, 30));
        const Pupil brother = Pupil::create("brother");
        correct(correcting().split(idOf("kim"), {"kim/a2.py"}, brother));
        VERIFY_CONTAINS(totalsIn(sheet()), "brother: 30; cho: 10; kim: 47");
        QVERIFY(sheet().firstMarkInQuestion() == (MarkPlace{brother.id, Kind::Path}));
    }

    void aLateFileInASplitFolderGoesByItsName() {
        handInGraded(m_book, {{"extra/eve.py", {Kind::Path, 1}}, {"extra/max.py", {Kind::Dice, 2}}});
        correct(correcting().split(idOf("extra"), {"extra/eve.py"}, Pupil::create("Eve")));
        handInGraded(m_book, {{"extra/eve_v2.py", Kind::Path}, {"extra/zoe.py", Kind::Dice}});
        VERIFY_CONTAINS(totalsIn(sheet()), "Eve: 50; extra: 2; kim: 50; lee_a: 40; lee_c: 50; zoe: 50");
        VERIFY_CONTAINS(csv(), "“extra” and “zoe” may be one pupil");
    }

    void aNamelessFileThatIsReplacedMayBeAnotherPupils() {
        m_book = gradebookWith(
            in("other"), {{"hw/path.py", Kind::Path}, {"hw/dice.py", Kind::Dice}, {"lee.py", Kind::Path}});
        correct(correcting().merged({idOf("hw/path.py"), idOf("hw/dice.py")}, "Ann"));
        QCOMPARE(totalsIn(sheet()), "Ann: 100; lee: 50");
        handIn(in("other/hw/dice.py"), "print()");
        handInGraded(m_book, {});
        QCOMPARE(totalsIn(sheet()), "Ann: 50; hw/dice.py: 0; lee: 50");
        QCOMPARE(sheet().doubts.size(), 1);

        const Gradebook asked = m_book;
        const Doubt doubt = sheet().doubts.front();
        correct(correcting().keptApart(doubt));
        QCOMPARE(totalsIn(sheet()), "Ann: 50; hw/dice.py: 0; lee: 50");
        QCOMPARE(sheet().doubts.size(), 0);
        m_book = asked;
        correct(correcting().merged({doubt.pupils[0].id, doubt.pupils[1].id}, commonNameOf(doubt.pupils)));
        QCOMPARE(totalsIn(sheet()), "Ann: 50; lee: 50");
        QCOMPARE(sheet().rows.front().files.size(), 2);
    }

    void aPupilWhoseOnlyFileIsReplacedKeepsARow() {
        m_book = gradebookWith(in("other"), {{"hw/path.py", {Kind::Path, 47}}, {"lee.py", Kind::Path}});
        VERIFY_CONTAINS(csv(), "does not say whose it is");
        correct(correcting().renamed(idOf("hw/path.py"), "Finn"));
        QVERIFY(!csv().contains("does not say whose it is"));
        handIn(in("other/hw/path.py"), "print()");
        handInGraded(m_book, {});
        VERIFY_CONTAINS(csv(), "hw/path.py has been replaced since you gave it to “Finn”");
        const Doubt doubt = sheet().doubts.front();
        correct(correcting().keptApart(doubt));
        QCOMPARE(totalsIn(sheet()), "Finn: none; hw/path.py: 0; lee: 50");
        VERIFY_CONTAINS(csv(), "their hw/path.py was replaced");
        QVERIFY(!feedbackFiles(sheet()).at("Finn.txt").contains("not handed in"));
    }

    void aFolderWithAnUnrelatedNameTakesNoLateWorkUnasked() {
        m_book = gradebookWith(in("other"), {{"qwe/a.py", {Kind::Path, 47}}, {"lee/a.py", Kind::Path}});
        correct(correcting().renamed(idOf("qwe"), "Fay"));
        correct(correcting().renamed(idOf("lee"), "Anna Lee"));
        handInGraded(m_book, {{"qwe/dice.py", Kind::Dice}, {"lee/dice.py", Kind::Dice}});
        QCOMPARE(totalsIn(sheet()), "Anna Lee: 100; Fay: 47; qwe/dice.py: 50");
        QCOMPARE(sheet().doubts.size(), 1);
        for (const char* file : {"other/qwe/a.py", "other/lee/a.py"})
            handIn(in(file), "print()");
        handInGraded(m_book, {});
        QCOMPARE(totalsIn(sheet()), "Anna Lee: 50; Fay: none; qwe/a.py: 0; qwe/dice.py: 50");
    }

    void aFolderThatIsGivenAnUnrelatedNameIsAskedAbout() {
        for (const QString folder : {"mnb", "park", "17"})
            handInGraded(m_book, {{folder + "/a.py", Kind::Path}, {folder + "/c.py", Kind::Dice}});
        correct(correcting().renamed(idOf("park"), "Anna Park"));
        correct(correcting().renamed(idOf("17"), "Gus"));
        QCOMPARE(sheet().folderDoubts.size(), 0);

        const Gradebook unnamed = m_book;
        correct(correcting().merged({idOf("cho"), idOf("mnb")}, "cho"));
        QCOMPARE(sheet().folderDoubts.size(), 1);
        m_book = unnamed;
        correct(correcting().renamed(idOf("mnb"), "Fay"));
        VERIFY_CONTAINS(csv(), "may be several pupils: a.py, c.py");

        const Gradebook asked = m_book;
        correct(correcting().keptTogether(FolderDoubt(sheet().folderDoubts.front())));
        QCOMPARE(sheet().folderDoubts.size(), 0);
        m_book = asked;
        correct(correcting().split(idOf("mnb"), {"mnb/c.py"}, Pupil::create("Joe")));
        QCOMPARE(sheet().folderDoubts.size(), 0);
    }

    void aMarkOrACommentDoesNotSayWhoseAFileIs() {
        m_book = gradebookWith(in("other"), {{"mnb/a.py", Kind::Path}, {"lee/a.py", Kind::Path}});
        correct(correcting().renamed(idOf("mnb"), "Fay"));
        handIn(in("other/mnb/a.py"), "print()");
        handInGraded(m_book, {{"mnb/c.py", Kind::Dice}});
        const QList<Doubt> all = sheet().doubts;
        const QList<Doubt> doubts = all.first(2); // The last is whether the two files are one pupil's.
        for (const Doubt& doubt : doubts) {
            correct(correcting().withComment({doubt.pupils.back().id, Kind::Dice}, "Whose is this?"));
            correct(correcting().withScore({doubt.pupils.back().id, Kind::Dice}, 7));
        }
        QCOMPARE(sheet().doubts.size(), all.size());
        for (const Doubt& doubt : doubts)
            correct(correcting().merged({doubt.pupils[0].id, doubt.pupils[1].id}, "Fay"));
        QCOMPARE(sheet().rows.size(), 2);
        QCOMPARE(sheet().rows.front().marks[Kind::Dice].comment, "Whose is this?");
        QCOMPARE(sheet().doubts.size(), 0);
    }

    void aMarkSaysWhatItWasBeforeItsFileChanged() {
        handIn(in("class/cho/a.py"), "print()");
        handInGraded(m_book, {});
        const ClassFile file = sheet().files.front();
        const Grades regraded{
            {"cho/a.py", std::make_shared<const Grade>(gradeFor(Kind::Dice, file, m_book))}};
        for (int times = 0; times < 2; ++times) {
            m_book.addGrades(regraded);
            VERIFY_CONTAINS(csv(), "Dice: 10 before the file changed");
        }
    }

    void aNamelessFilesEarlierMarkMayBeAnothersAndIsNotShown() {
        m_book = gradebookWith(in("other"), {{"solution.py", {Kind::Path, 47}}, {"zoe/a.py", Kind::Path}});
        handIn(in("other/solution.py"), "print()");
        handInGraded(m_book, {});
        const ClassFile file = sheet().files.front();
        m_book.addGrades(
            {{"solution.py", std::make_shared<const Grade>(gradeFor(Kind::Path, file, m_book))}});
        VERIFY_CONTAINS(csv(), "solution,50");
        QVERIFY(!csv().contains("before the file changed"));
    }

    void twoRowsThatAreKeptApartAreNotAskedAboutWithAThird() {
        m_book = gradebookWith(
            in("other"), {{"hw/eve.py", Kind::Path}, {"hw/max.py", Kind::Dice}, {"lee/a.py", Kind::Path}});
        const Doubt settled = sheet().doubts.front();
        QCOMPARE(settled.cause, Doubt::Cause::Folder);
        correct(correcting().keptApart(settled));
        handInGraded(m_book, {{"hw/b.py", Kind::Highlights}});
        VERIFY_CONTAINS(csv(), "“hw/b.py” and “max” may be one pupil");
        QCOMPARE(sheet().doubts.size(), 2);
    }

    void aFolderThatWasSplitByHandKeepsItsRows() {
        m_book = gradebookWith(
            in("other"),
            {{"mnb/kim_path.py", {Kind::Path, 47}}, {"mnb/dice.py", Kind::Dice}, {"lee/a.py", Kind::Path}});
        const Pupil kim = Pupil::create("Ким");
        correct(correcting().split(idOf("mnb"), {"mnb/kim_path.py"}, kim));
        correct(correcting().renamed(idOf("mnb"), "Fay"));
        handInGraded(m_book, {{"mnb/highlights.py", Kind::Highlights}, {"mnb/kim_path (1).py", Kind::Path}});
        VERIFY_CONTAINS(csv(), "“Ким” and “kim (1)” may be one pupil");
        correct(correcting().merged({kim.id, idOf("mnb (highlights)"), idOf("mnb (kim (1))")}, "Ким"));
        QCOMPARE(sheet().rowOf(kim.id)->total, 100);
        QCOMPARE(sheet().questionCount(), 0);
    }

    void aRowForEachNameMovesOnlyTheFilesThatWereAskedAbout() {
        handInGraded(m_book, {{"x1/eve.py", Kind::Path}, {"x1/max.py", Kind::Path}, {"x1/c.py", Kind::Dice}});
        correct(correcting().merged({idOf("lee_a"), idOf("x1")}, "Lee"));
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        QCOMPARE(totalsIn(sheet()), "cho: 10; eve: 50; kim: 50; Lee: 90; lee_c: 50; max: 50");
        QCOMPARE(sheet().rowOf(idOf("lee_a"))->files.size(), 2);
    }

    void filesStayInTheirRowsWhenASharedFolderIsRenamed() {
        m_book = gradebookWith(
            in("other"), {{"hw/path.py", Kind::Path}, {"hw/dice.py", Kind::Dice}, {"jo/c.py", Kind::Dice}});
        correct(correcting().merged({idOf("jo"), idOf("hw/path.py")}, "jo"));
        correct(correcting().renamed(idOf("hw/dice.py"), "Ivan"));
        QString folder = "hw";
        for (const QString next : {"unzipped", "mnb"}) {
            QVERIFY(QDir(in("other")).rename(folder, next));
            folder = next;
            handInGraded(m_book, {});
            QCOMPARE(sheet().rowOf(idOf("jo"))->files.size(), 2);
            QCOMPARE(totalsIn(sheet()), "Ivan: 0; jo: 50"); // The moved files wait to be graded.
            QCOMPARE(sheet().questionCount(), 0);
        }
    }

    void decisionsFollowAFileThatHasMoved() {
        m_book = gradebookWith(
            in("other"), {{"mnb/a.py", Kind::Path}, {"mnb/b.py", Kind::Path}, {"lee/a.py", Kind::Path}});
        const Pupil bob = Pupil::create("Bob");
        correct(correcting().split(idOf("mnb"), {"mnb/b.py"}, bob));
        correct(correcting().withProblem("mnb/b.py", Kind::Dice));
        correct(correcting().withComment({bob.id, Kind::Dice}, "Good"));
        QVERIFY(QDir(in("other")).rename("mnb", "qwe"));
        handInGraded(m_book, {{"qwe/c.py", Kind::Dice}});
        correct(correcting().withMovedFilesFollowed());
        handIn(in("other/qwe/a.py"), "print()");
        handInGraded(m_book, {});
        QCOMPARE(sheet().rowOf(bob.id)->marks[Kind::Dice].files.size(), 1);
        QCOMPARE(sheet().rowOf(bob.id)->files.size(), 1);
        QCOMPARE(m_book.decisions.corrections.comments.first().front().file, "qwe/b.py");
    }

    void aPupilsOwnNewVersionIsNoLossAfterItMoves() {
        m_book = gradebookWith(in("other"), {{"hw/a.py", Kind::Path}, {"lee/a.py", Kind::Path}});
        correct(correcting().renamed(idOf("hw/a.py"), "Ann"));
        handIn(in("other/hw/a.py"), "print()");
        handInGraded(m_book, {});
        const Doubt doubt = sheet().doubts.front();
        correct(correcting().merged({doubt.pupils[0].id, doubt.pupils[1].id}, "Ann"));
        QVERIFY(QDir(in("other")).rename("hw", "tmp"));
        handInGraded(m_book, {});
        correct(correcting().withMovedFilesFollowed());
        QCOMPARE(sheet().rows.front().files.size(), 1);
        QCOMPARE(sheet().rows.front().lostFile, "");
    }

    void aCopyOfAMovedFileIsNotTakenForIt() {
        m_book = gradebookWith(in("other"), {{"hw/a.py", Kind::Path}, {"lee/a.py", Kind::Path}});
        correct(correcting().renamed(idOf("hw/a.py"), "Ann"));
        QVERIFY(QDir(in("other")).rename("hw", "tmp"));
        handInGraded(m_book, {});
        correct(correcting().withMovedFilesFollowed());
        handIn(in("other/late/a.py"), contentsOf(in("other/tmp/a.py")));
        handInGraded(m_book, {});
        QCOMPARE(totalsIn(sheet()), "Ann: 0; late/a.py: 0; lee: 50");
    }

    void aFileThatIsMovedToAnotherPupilsFolderIsTheirs() {
        correct(correcting().withComment({idOf("kim"), Kind::Dice}, "Late"));
        QVERIFY(QFile::rename(in("class/kim/a2.py"), in("class/cho/a2.py")));
        handInGraded(m_book, {});
        QCOMPARE(sheet().rowOf(idOf("cho"))->files.size(), 2);
        QVERIFY(!csv().contains("“kim” and “cho”"));
    }

    void aLostFileThatIsUnpackedUnderItsPupilsNameIsTheirs() {
        m_book = gradebookWith(in("other"), {{"hw/path.py", Kind::Path}, {"lee/a.py", Kind::Path}});
        correct(correcting().renamed(idOf("hw/path.py"), "Finn"));
        const QByteArray original = contentsOf(in("other/hw/path.py"));
        handIn(in("other/hw/path.py"), "print()");
        handInGraded(m_book, {});
        correct(correcting().keptApart(Doubt(sheet().doubts.front())));
        handIn(in("other/Finn/path.py"), original);
        handInGraded(m_book, {});
        QCOMPARE(totalsIn(sheet()), "Finn: 0; hw/path.py: 0; lee: 50");
        QVERIFY(!csv().contains("was replaced"));
    }

    void aRowThatWasNamedBeforeGradingTakesNoOtherWorkUnasked() {
        m_book = gradebookWith(in("other"), {{"mnb/a.py", {}}, {"lee/a.py", {}}});
        correct(correcting().renamed(idOf("mnb"), "Joe"));
        handInGraded(m_book,
                     {{"mnb/a.py", {Kind::Path, 47}}, {"lee/a.py", Kind::Path}, {"mnb/c.py", Kind::Dice}});
        QCOMPARE(totalsIn(sheet()), "Joe: 47; lee: 50; mnb/c.py: 50");
        handIn(in("other/mnb/a.py"), "print()");
        handInGraded(m_book, {});
        VERIFY_CONTAINS(csv(), "mnb/a.py has been replaced since you gave it to “Joe”");
    }

    void aTotalIsOpenUntilALostFileComesBack() {
        m_book = gradebookWith(
            in("other"), {{"hw/path.py", Kind::Path}, {"cat/c.py", Kind::Dice}, {"lee/a.py", Kind::Path}});
        correct(correcting().merged({idOf("cat"), idOf("hw/path.py")}, "cat"));
        const QByteArray original = contentsOf(in("other/hw/path.py"));
        handIn(in("other/hw/path.py"), "print()");
        handInGraded(m_book, {});
        const Doubt doubt = sheet().doubts.front();
        correct(correcting().keptApart(doubt));
        QVERIFY(!sheet().rowOf(idOf("cat"))->isTotalFinal);

        handIn(in("other/Downloads/main.py"), original);
        handInGraded(m_book, {});
        VERIFY_CONTAINS(csv(), "“cat” and “Downloads/main.py” may be one pupil");
        correct(correcting().merged({idOf("cat"), idOf("Downloads/main.py")}, "cat"));
        QVERIFY(!csv().contains("was replaced"));
    }

    void aNamelessFileStaysWithTheOwnerOfASharedFolder() {
        handInGraded(m_book, {{"Ben/path.py", Kind::Path}, {"Ben/eve_highlights.py", Kind::Highlights}});
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        handInGraded(m_book, {{"Ben/collectors_dice.py", Kind::Dice}});
        VERIFY_CONTAINS(totalsIn(sheet()), "Ben: 100; cho: 10; eve: 50; kim");
        QCOMPARE(commonNameOf({Pupil::create("hw/dice.py"), Pupil::create("Ben")}), "Ben");
    }

    void aFolderThatIsSharedTakesLatePupils() {
        handInGraded(m_book, {{"extra/eve.py", {Kind::Path, 1}}, {"extra/max.py", Kind::Path}});
        VERIFY_CONTAINS(csv(), "may be several pupils: eve.py, max.py");
        correct(correcting().renamed(idOf("extra"), "Eve"));
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        handInGraded(m_book, {{"extra/zoe.py", {Kind::Dice, 3}}});
        QCOMPARE(totalsIn(sheet()), "cho: 10; eve: 1; kim: 50; lee_a: 40; lee_c: 50; max: 50; zoe: 3");
    }

    void aTotalIsOpenWhileAFileHasAClassmatesName() {
        handInGraded(m_book, {{"ann/ann.py", {Kind::Path, 47}},
                              {"ann/kim.py", Kind::Path},
                              {"ivan/rudolf.py", Kind::Path},
                              {"ivan/c.py", Kind::Dice}});
        QCOMPARE(sheet().folderDoubts.size(), 2);
        QVERIFY(!sheet().rowOf(idOf("ann"))->isTotalFinal);
        QVERIFY(sheet().rowOf(idOf("ivan"))->isTotalFinal);
        correct(correcting().keptTogether(FolderDoubt(sheet().folderDoubts.front())));
        QVERIFY(sheet().rowOf(idOf("ann"))->isTotalFinal);
    }

    void aTotalIsOpenWhileAProblemHasOnlyAnExecutable() {
        handInBuilt(in("class/ann/dice"), "fixture-dice");
        handInBuilt(in("class/ivan/path"), "fixture-path");
        handInGraded(m_book, {{"ann/path.py", Kind::Path}, {"ivan/path.py", {Kind::Path, 47}}});
        QVERIFY(!sheet().rowOf(idOf("ann"))->isTotalFinal);
        QVERIFY(sheet().rowOf(idOf("ivan"))->isTotalFinal);
    }

    void aFolderThatIsOnePupilsIsAskedAboutOnlyForANewName() {
        handInGraded(m_book, {{"ivan/chess.py", Kind::Path}, {"ivan/knight.py", Kind::Path}});
        correct(correcting().keptTogether(FolderDoubt(sheet().folderDoubts.front())));
        handInGraded(m_book, {{"ivan/c.py", Kind::Dice}});
        QCOMPARE(sheet().folderDoubts.size(), 0);
        handInGraded(m_book, {{"ivan/zoe.py", Kind::Path}});
        QCOMPARE(sheet().folderDoubts.size(), 1);
    }

    void aMarkIsInQuestionOnceItsFileIsAnotherPupils() {
        handInGraded(m_book, {{"ann/path.py", {Kind::Path, 1}}, {"ann/zoe_path.py", Kind::Path}});
        correct(correcting().withScore({idOf("ann"), Kind::Path}, 45));
        correct(correcting().split(idOf("ann"), {"ann/path.py"}, Pupil::create("Anna")));
        QVERIFY(sheet().firstMarkInQuestion());
    }

    void aChosenTryThatIsGoneIsAskedAbout() {
        correct(correcting().withTry({idOf("kim"), Kind::Path}, "kim/a.py"));
        QVERIFY(QFile::remove(in("class/kim/a.py")));
        handInGraded(m_book, {});
        VERIFY_CONTAINS(csv(), "kim,50,,,50 + ?");
    }

    void aMarkByHandIsInQuestionAfterADocumentOrMoreTests() {
        const MarkPlace place{idOf("cho"), Kind::Highlights};
        correct(correcting().withScore(place, 0));
        handInGraded(m_book, {{"cho/highlights.docx", {}}});
        VERIFY_CONTAINS(csv(), "set by hand before the files changed");
        correct(correcting().withScore(place, 50));
        m_book.decisions.rules[Kind::Highlights].own = samples(Kind::Highlights);
        VERIFY_CONTAINS(csv(), "set by hand before the tests changed");
    }

    void aCommentElsewhereUndoesNoSplitRenamingOrMerge() {
        const Gradebook base = m_book;
        correct(correcting().split(idOf("kim"), {"kim/a2.py"}, Pupil::create("Jun")));
        correct(correcting().renamed(idOf("kim"), "Min"));
        correct(correcting().merged({idOf("lee_a"), idOf("lee_c")}, "Lee"));
        const Gradebook theirs = m_book;
        m_book = base;
        correct(correcting().withComment({idOf("kim"), Kind::Dice}, "Missing"));
        correct(correcting().withScore({idOf("lee_c"), Kind::Dice}, 5));
        for (const Gradebook& book : {merged(base, m_book, theirs), mergedWithCopy(theirs, m_book)})
            QCOMPARE(totalsIn(Marksheet::of(book)), "cho: 10; Jun: 50; Lee: 45; Min: 47");
    }

    void anOldCopyBringsBackNoDeletedText() {
        const MarkPlace place{idOf("kim"), Kind::Path};
        correct(correcting().withComment(place, "Good. Copied?"));
        const Gradebook copy = m_book;
        correct(correcting().withComment(place, "Good."));
        QCOMPARE(mergedWithCopy(m_book, copy).decisions.corrections.comments.value(place).front().text,
                 "Good.");
    }

    void aFolderStaysInDoubtWhileItHasSeveralNames() {
        handInGraded(m_book,
                     {{"x1/eve.py", Kind::Path}, {"x1/max.py", Kind::Path}, {"x1/zoe.py", Kind::Path}});
        correct(correcting().split(idOf("x1"), {"x1/eve.py"}, Pupil::create("Eve")));
        QCOMPARE(sheet().folderDoubts.size(), 1);
        QCOMPARE(sheet().folderDoubts.front().files, (QStringList{"max.py", "zoe.py"}));
    }

    void splittingAWrongMergeGivesBackEachMarkAndComment() {
        correct(correcting().withScore({idOf("lee_a"), Kind::Path}, 10));
        correct(correcting().withComment({idOf("lee_a"), Kind::Path}, "For Lee"));
        correct(correcting().withScore({idOf("lee_a"), Kind::Dice}, 3));
        correct(correcting().withComment({idOf("kim"), Kind::Path}, "For Kim"));
        correct(correcting().merged({idOf("kim"), idOf("lee_a")}, "kim"));
        correct(correcting().split(idOf("kim"), {"lee_a.py"}, Pupil::create("Lee")));
        VERIFY_CONTAINS(csv(), "Lee,10,,3,13,\"Path: set by hand; the tests give 40; For Lee ·");
        VERIFY_CONTAINS(csv(), "kim,50,,,50,\"Path: best of 2; For Kim ·");
    }

    void aMarkGoesWithTheFileThatWasOnShow() {
        handInGraded(m_book, {{"x1/eve.py", Kind::Dice}, {"x1/max.py", {Kind::Dice, 0}}});
        correct(correcting().withScore({idOf("x1"), Kind::Dice}, 15, "x1/max.py"));
        correct(correcting().withComment({idOf("x1"), Kind::Dice}, "For Max", "x1/max.py"));
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        QCOMPARE(totalsIn(sheet()), "cho: 10; eve: 50; kim: 50; lee_a: 40; lee_c: 50; max: 15");
        VERIFY_CONTAINS(feedbackFiles(sheet()).at("max.txt"), "For Max");
    }

    void aRewrittenOrAddedCommentIsAboutTheFileOnShow() {
        handInGraded(m_book, {{"x1/eve.py", Kind::Dice}, {"x1/max.py", {Kind::Dice, 0}}});
        const MarkPlace place{idOf("x1"), Kind::Dice};
        correct(correcting().withComment(place, "Well done", "x1/eve.py"));
        for (const char* typed : {"S", "See me"})
            correct(correcting().withComment(place, typed, "x1/max.py"));
        for (const char* typed : {"See me\n", "See me\nG", "See me\nGood", "See me!\nGood"})
            correct(correcting().withComment(place, typed, "x1/eve.py"));
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        QCOMPARE(sheet().rowOf(idOf("max"))->marks[Kind::Dice].comment, "See me!");
        QCOMPARE(sheet().rowOf(idOf("eve"))->marks[Kind::Dice].comment, "Good");
    }

    void aSharedFolderKeepsItsOwnersFiles() {
        handInGraded(
            m_book,
            {{"Ann/path.py", Kind::Path}, {"Ann/dice.py", Kind::Dice}, {"Ann/eve_dice.py", {Kind::Dice, 3}}});
        correct(correcting().withScore({idOf("Ann"), Kind::Path}, 45));
        correct(correcting().withFolderShared(FolderDoubt(sheet().folderDoubts.front())));
        QCOMPARE(totalsIn(sheet()), "Ann: 95; cho: 10; eve: 3; kim: 50; lee_a: 40; lee_c: 50");
        QVERIFY(sheet().folderDoubts.isEmpty());
    }

    void aFirstNameThatTwoPupilsHaveIsAskedAboutForEachFile() {
        m_book = gradebookWith(in("other"), {{"Anna Berg/a.py", Kind::Path},
                                             {"Anna Li/a.py", Kind::Path},
                                             {"anna_highlights.py", Kind::Highlights}});
        correct(correcting().merged({idOf("Anna Li"), idOf("anna")}, "Anna Li"));
        handInGraded(m_book, {{"anna_dice.py", Kind::Dice}});
        QCOMPARE(totalsIn(sheet()), "anna (anna_dice): 50; Anna Berg: 50; Anna Li: 100");
        QCOMPARE(sheet().doubts.size(), 2);
    }

    void aRenamedFolderIsOfferedItsMarkByHand() {
        correct(correcting().withScore({idOf("cho"), Kind::Dice}, 35));
        QVERIFY(QDir().rename(in("class/cho"), in("class/Chow")));
        handInGraded(m_book, {{"Chow/b.py", Kind::Highlights}});
        const QList<Doubt> doubts = sheet().doubts;
        QCOMPARE(std::ranges::count(doubts, Doubt::idOf({Pupil::knownAs("cho"), Pupil::knownAs("Chow")}),
                                    &Doubt::id),
                 1);
    }

    void aSplitTakesAChosenTryAndAnEditedCommentAlong() {
        correct(correcting().withTry({idOf("kim"), Kind::Path}, "kim/a.py"));
        correct(correcting().withComment({idOf("kim"), Kind::Path}, "For Kmi"));
        correct(correcting().withComment({idOf("lee_a"), Kind::Path}, "For Lee"));
        correct(correcting().merged({idOf("lee_a"), idOf("kim")}, "Lee"));
        correct(correcting().withComment({idOf("lee_a"), Kind::Path}, "For Lee\nFor Kim"));
        correct(correcting().split(idOf("lee_a"), {"kim/a.py", "kim/a2.py"}, Pupil::create("Kim")));
        VERIFY_CONTAINS(csv(), "Kim,47,,,47,\"Path: crash, line 7 · chosen from 2; For Kim ·");
        VERIFY_CONTAINS(csv(), "Lee,40,,,40,\"Path: crash, line 7; For Lee ·");
    }

    void oppositeMergesOnTwoComputersGiveOneRow() {
        const Gradebook base = m_book;
        correct(correcting().merged({idOf("lee_a"), idOf("lee_c")}, "Lee"));
        const Gradebook theirs = m_book;
        m_book = base;
        correct(correcting().merged({idOf("lee_c"), idOf("lee_a")}, "Lee"));
        QCOMPARE(totalsIn(Marksheet::of(merged(base, m_book, theirs))), "cho: 10; kim: 50; Lee: 90");
    }

    void aFingerprintFollowsTheImports() {
        const QString source = handIn(in("other/a.py"), "import os, moves;\n#include \"../my-lib.h\"");
        const auto fingerprint = [&] { return fingerprintOf(ImportFinder().filesOf(source)); };
        handIn(in("other/moves.py"), "from lib.board import size");
        const QString before = fingerprint();
        handIn(in("other/b.py"), "another pupil");
        handIn(in("other/.git/index"), "");
        QCOMPARE(fingerprint(), before);
        for (const char* helper : {"other/lib/board.py", "my-lib.h"}) {
            const QString last = fingerprint();
            handIn(in(helper), "size = 8");
            QVERIFY(fingerprint() != last);
        }
    }

    void aCommentImportsNothing() {
        handIn(in("other/lee.py"), "");
        const auto importsLee = [&](const QByteArray& source) {
            return ImportFinder().filesOf(handIn(in("other/kim.py"), source)).size() == 2;
        };
        for (const char* comment :
             {"# I got a hint from Lee", "# note: from Lee", "import os # from Lee", "// import lee"})
            QVERIFY2(!importsLee(comment), comment);
        for (const char* statement :
             {"from lee import *", "x = 1; import lee", "try: import lee", "const a = require('./lee.py')"})
            QVERIFY2(importsLee(statement), statement);
    }

    void aMergeOutlivesTheRenamingOfItsFile() {
        correct(correcting().merged({idOf("kim"), idOf("lee_c")}, "kim"));
        QVERIFY(QFile::remove(in("class/lee_c.py")));
        handInGraded(m_book, {{"lee_c.cpp", Kind::Dice}});
        QCOMPARE(totalsIn(sheet()), "cho: 10; kim: 100; lee_a: 40");
    }

    void aLateFileWithARenamedRowsNameIsInDoubt() {
        correct(correcting().merged({idOf("lee_a"), idOf("lee_c")}, "Ira Fox"));
        handInGraded(m_book, {{"Ira Fox dice.py", Kind::Dice}});
        QCOMPARE(sheet().doubts.size(), 1);
        QCOMPARE(sheet().doubts.front().pupils.back().name, "Ira Fox");
    }

    void aMarkByHandIsOfferedToTheFolderThatWasRenamed() {
        handInGraded(m_book, {{"Hana Kim/c.py", {Kind::Dice, 0}}});
        correct(correcting().withScore({idOf("Hana Kim"), Kind::Dice}, 45));
        QVERIFY(QDir(in("class/Hana Kim")).removeRecursively());
        handInGraded(m_book, {{"Kim Hana/c.py", {Kind::Dice, 0}}});
        VERIFY_CONTAINS(csv(), "“Hana Kim” and “Kim Hana” may be one pupil");
    }

    void aCorrectionBeforeGradingFreezesNoJoin() {
        m_book = gradebookWith(in("other"), {{"x1/lee.py", {}}, {"x1/kim.py", {}}, {"cho.py", {}}});
        correct(correcting().renamed(idOf("x1"), "Homework"));
        handInGraded(m_book, {{"x1/lee.py", Kind::Path}, {"x1/kim.py", Kind::Path}, {"cho.py", Kind::Path}});
        QCOMPARE(totalsIn(sheet()), "cho: 50; kim: 50; lee: 50");
    }

    void aTextThatBecomesAProgramIsNewerWork() {
        handIn(in("class/cho/highlights.py.txt"), "print()");
        handInGraded(m_book, {});
        correct(correcting().withScore({idOf("cho"), Kind::Highlights}, 20));
        QVERIFY(!sheet().firstMarkInQuestion());
        QVERIFY(QFile::rename(in("class/cho/highlights.py.txt"), in("class/cho/highlights.py")));
        handInGraded(m_book, {});
        QVERIFY(sheet().firstMarkInQuestion());
    }

    void aMarkByHandNeverExceedsTheMaximum() {
        m_book.decisions.rules[Kind::Highlights].own = samples(Kind::Highlights);
        correct(correcting().withScore({idOf("cho"), Kind::Highlights}, 51));
        m_book.decisions.rules = standardRules();
        VERIFY_CONTAINS(csv(), "cho,,50,10,60");
    }

    void aBinaryFilesBytesAreNotTakenForAFileName() {
        QTest::failOnWarning(QRegularExpression("filename"));
        const QString program = writeFile(in("program.py"), QByteArray("from \"a\0b\"", 10));
        QCOMPARE(ImportFinder().filesOf(program).size(), 1);
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, GradebookTest>(argc, argv);
}
#include "gradebook_test.moc"
