#pragma once

#include "gui/model/class_results.h"
#include "gui/model/collection.h"
#include "gui/model/grading.h"
#include "gui/model/own_program.h"
#include "gui/model/roster.h"
#include "gui/model/selection.h"
#include "gui/model/settings.h"
#include "gui/model/slides.h"

namespace lineup::app {

/// The root of the model: it holds the parts, and says where the user is. It outlives the window.
///
/// The window listens to `changed`, and not to the parts, so it never sees a change that is half done.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Groups changes. `changed` is emitted once, when the outermost `Change` ends.
    class Change {
    public:
        explicit Change(Workspace& workspace);
        ~Change();
        Q_DISABLE_COPY_MOVE(Change)

    private:
        Workspace& m_workspace;
    };

    /// The seed decides every puzzle that is made for the user.
    explicit Workspace(quint64 seed);

    /// Explore's document of that kind.
    Document& document(Kind kind) { return m_documents[kind]; }
    /// The current tab's document in Test my program, or else in Explore.
    Document& tabDocument() { return sessionOnShow() ? sessionOnShow()->document() : document(m_tab); }
    Lessons& lessons() { return m_lessons; }
    Slides& slides() { return m_slides; }
    Collection& collection() { return m_collection; }
    Settings& settings() { return m_settings; }
    Selection& selection() { return m_selection; }
    Roster& roster() { return m_roster; }
    Trainer& trainer() { return m_trainer; }
    PuzzleMaker& maker(Kind kind) { return m_makers[kind]; }
    ClassResults& classResults() { return m_classResults; }
    OwnProgram& ownProgram(Kind kind) { return m_ownPrograms[kind]; }
    TestSession& testSession(Kind kind) { return m_ownPrograms[kind].session(); }
    Classes& classes() { return m_classes; }
    Grading& grading() { return m_grading; }
    Random& random() { return m_random; }

    // Where the user is.
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Enters Practice if the pupil is in the middle of homework or of a second try.
    void showUnfinishedHomework();
    /// Enters Practice, with the open lesson's results in place of the round until the next `setMode`.
    void showResults();
    /// Enters Explore, with these slides in place of the tab until they stop.
    void showSlides(const Round& round);
    /// These three enter Test my program. The last needs a class in which a graded program is selected.
    void showMyProgram() { showTestScreen(Screen::Test); }
    void showClass();
    void openSelectedProgram();
    Screen screen() const;
    /// The kind of puzzle in Explore and Test my program. Practice has its own.
    Kind tab() const { return m_tab; }
    /// The kind of puzzle on show.
    Kind kind() const;
    /// False during homework, whose puzzles decide the kind, and for a class, which has all three.
    bool canChooseKind() const;
    void setKind(Kind kind);

    // What is on show.
    /// False while results, a list of goals or a build error take the puzzle's place.
    bool showsPuzzle() const;
    /// The puzzle on show with a pupil's ticks, if there is one.
    const Task* task() const;
    /// The user's own program's, or a pupil's. Null on any other screen.
    TestSession* sessionOnShow();
    /// Null where no puzzle can be edited.
    Document* editedDocument();
    /// Nothing while the text has an error, so that no command takes the old puzzle for the typed one.
    std::optional<Puzzle> puzzle();
    /// The row of the collection that the puzzle on show was copied from.
    std::optional<int> rowOnShow();

    /// Puts a puzzle into its tab, as one undo step, and shows that tab. False if it was there already.
    bool open(const Puzzle& puzzle, const QString& label, qint64 entryId = 0, const QString& title = {});
    /// The same for a row of the collection, to which the tab is then linked.
    void openEntry(int row);
    /// Adds a new lesson, and opens it and its first puzzle.
    void addLesson(const Lesson& lesson);
    /// Adds the current tab's puzzle to the collection, and links the tab to the new entry.
    void addToCollection();

    /// Stops all programs under test, and waits until they are gone.
    void stopPrograms();

signals:
    void changed();
    /// A step was added to, undone in or removed from the history of any puzzle or of the collection.
    void historyChanged();

private:
    void connectParts(Kind kind);
    void connectSession(TestSession& session, Screen screen);
    void showTestScreen(Screen screen);
    /// Stops its run. Test my program then comes back to the class.
    void closePupilsProgram();
    /// Unlinks each tab whose entry another window has changed, so that saving the tab cannot replace that.
    void unlinkTabsFromChanged(const Entries& before, const Entries& after);
    void onDocumentChanged(Kind kind);
    void onClassChanged();
    void onPracticeChanged();
    void onHomeworkStarted();
    void notify() { const Change change(*this); }

    PerKind<Document> m_documents{[](Kind kind) { return Document(kind); }};
    Settings m_settings;
    Lessons m_lessons{m_settings.openLesson};
    Trainer m_trainer;
    PerKind<PuzzleMaker> m_makers{[](Kind kind) { return PuzzleMaker(kind); }};
    Roster m_roster{m_trainer, m_makers, FormerHomework(m_settings.formerHomework)};
    /// Before the collection, so that it is up to date when that notifies.
    ClassResults m_classResults{m_lessons, m_roster};
    Collection m_collection{m_lessons};
    Slides m_slides;
    Selection m_selection{*this};
    PerKind<OwnProgram> m_ownPrograms{
        [this](Kind kind) { return OwnProgram(kind, m_settings.testSetups[kind], collection()); }};
    PerKind<TestSession> m_pupilSessions{[](Kind kind) { return TestSession(kind); }};
    Classes m_classes{m_settings.openClass};
    Grading m_grading{m_classes};
    Random m_random;

    Mode m_mode = Mode::Explore;
    bool m_showsResults = false; ///< In place of Solve and Make one.
    Screen m_testScreen = Screen::Test;
    Kind m_tab = Kind::Path;

    int m_openChanges = 0;
    bool m_mustNotify = false;
};

} // namespace lineup::app
