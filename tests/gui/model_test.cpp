#include "gui/model/workspace.h"
#include "gui/storage/formats.h"
#include "support/user.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeNotifiesOnceWhenItIsComplete() {
        Workspace workspace(1);
        const Puzzle die = samples(Kind::Dice).front();
        QList<std::tuple<Mode, Kind, std::optional<Puzzle>>> seen;
        connect(&workspace, &Workspace::changed,
                [&] { seen.emplaceBack(workspace.mode(), workspace.kind(), workspace.puzzle()); });

        workspace.practise({makeEntry("", die)});
        workspace.open(die, "opening");
        QCOMPARE(seen.size(), 2);
        QVERIFY(seen[0] == std::tuple(Mode::Practice, Kind::Dice, std::optional(die)));
        QVERIFY(seen[1] == std::tuple(Mode::Explore, Kind::Dice, std::optional(die)));

        workspace.addToCollection();
        workspace.setMode(Mode::Practice);
        workspace.choose(0);
        workspace.trainer().reset();
        QCOMPARE(seen.size(), 6);
    }

    void aSettingNotifiesOnlyItsOwnListeners() {
        Workspace workspace(1);
        const QSignalSpy all(&workspace, &Workspace::changed);
        const QSignalSpy flips(&workspace.settings().flipped, &SettingBase::changed);
        workspace.settings().windowGeometry.set("moved");
        workspace.settings().flipped.set(true);
        workspace.settings().flipped.set(true);
        QCOMPARE(all.size(), 0);
        QCOMPARE(flips.size(), 1);
    }

    void theTrainerRefusesNonsense() {
        Trainer trainer(1);
        trainer.check();
        trainer.begin(Kind::Path);
        trainer.check();
        const QSignalSpy changes(&trainer, &Trainer::changed);
        trainer.check();
        trainer.toggle(0);
        trainer.hint();
        trainer.startList({});
        trainer.endList();
        trainer.review(99);
        trainer.retryMistakes();
        trainer.setGoal(Answer(Kind::Dice));
        QCOMPARE(changes.size(), 0);
        QCOMPARE(trainer.course().played, 1);
    }

    void theWorkspaceRefusesNonsense() {
        Workspace workspace(1);
        const QSignalSpy changes(&workspace, &Workspace::changed);
        workspace.openEntry(0);
        workspace.practise({});
        workspace.select(99);
        workspace.showFailure();
        workspace.collection().remove({3});
        workspace.document(Kind::Path).open(Dice(), "opening");
        workspace.testSession(Kind::Path).openGrade(0);
        QCOMPARE(changes.size(), 0);
    }

    void anUnfinishedDragIsNotSaved() {
        const User user;
        user.clickSquares("g1");
        const Draft before = user.workspace().current().draft();
        user.carry("e4", "c4");
        QCOMPARE(user.square("c4"), "c4, step 1");
        const auto saved = [&] { return decodeWork(contentsOf(user.dataFolder() + "/work.json")); };
        QTRY_VERIFY(std::holds_alternative<SavedWork>(saved()));
        QVERIFY(std::get<SavedWork>(saved()).drafts[Kind::Path] == before);
        user.letGo("c4");
        QVERIFY(user.workspace().current().draft() != before);
    }

    void aNewWindowKeepsWhatIsSelectedAndRevealed() {
        const User user;
        user.press("Ctrl+H");
        user.clickRow(4);
        const QStringList rows = user.rows();
        const QString caption = user.text("caption");
        user.choose("Русский");
        user.choose("English");
        QCOMPARE(user.rows(), rows);
        QCOMPARE(user.text("caption"), caption);
    }

    void aRunInTheBackgroundLeavesThePageAlone() {
        const User user;
        user.press("Ctrl+T");
        user.type('"' + built("fixture-path") + "\" knight-distance\n");
        user.press("Ctrl+E");
        user.press("Ctrl+Shift+C");
        const QSignalSpy changes(&user.workspace(), &Workspace::changed);
        QTRY_VERIFY_WITH_TIMEOUT(!user.workspace().testSession(Kind::Path).isRunning(), 200'000);
        QCOMPARE(changes.size(), 0);
        QCOMPARE(user.text("news"), "Copied the answer.");
    }

    void aJobDeliversItsUpdatesInOrderAndThenFinishes() {
        QList<int> events;
        Job<int> job([&](int update) { events << update; }, [&] { events << 0; });
        job.start([](QPromise<int>& promise) {
            promise.addResult(1);
            promise.addResult(2);
        });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(events, (QList{1, 2, 0}));
    }

    void aLateResultNeverReachesANewerRun() {
        QList<int> updates;
        Job<int> job([&](int update) { updates << update; });
        QSemaphore reported;
        job.start([&](QPromise<int>& promise) {
            promise.addResult(1);
            reported.release();
        });
        reported.acquire();
        job.start([](QPromise<int>& promise) { promise.addResult(2); });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(updates, QList{2});
    }

    void destroyingAJobCancelsItAndWaits() {
        bool ended = false;
        {
            Job<int> job([](int) {});
            job.start([&](const QPromise<int>& promise) {
                while (!promise.isCanceled())
                    QThread::yieldCurrentThread();
                ended = true;
            });
        }
        QVERIFY(ended);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, ModelTest>(argc, argv);
}
#include "model_test.moc"
