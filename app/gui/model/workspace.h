#pragma once

#include "gui/model/class_results.h"
#include "gui/model/settings.h"
#include "gui/model/test_session.h"
#include "gui/model/trainer.h"

namespace lineup::app {

enum class Mode : quint8 { Explore, Practice, Test };

/// What the window shows. Practice has three screens: Solve, Make one and the results of homework.
enum class Screen : quint8 { Explore, Solve, Make, Results, Test };
inline constexpr std::array allScreens{Screen::Explore, Screen::Solve, Screen::Make, Screen::Results,
                                       Screen::Test};

/// The root of the model: all that the window shows. It outlives the window.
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
    Document& tabDocument() { return m_mode == Mode::Test ? testSession(m_tab).document() : document(m_tab); }
    Collection& collection() { return m_collection; }
    Settings& settings() { return m_settings; }
    Trainer& trainer() { return m_trainer; }
    TestSession& testSession(Kind kind) { return m_testSessions[kind]; }
    Random& random() { return m_random; }

    // Where the user is.
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    Screen screen() const;
    /// The kind of puzzle in Explore and Test my program. Practice has its own.
    Kind tab() const { return m_tab; }
    /// The kind of puzzle on show.
    Kind kind() const;
    /// False during homework, whose puzzles decide the kind.
    bool canChooseKind() const;
    void setKind(Kind kind);

    // What is on show.
    /// False while results, a list of goals or a build error take the puzzle's place.
    bool showsPuzzle() const;
    /// The puzzle on show with a pupil's ticks, if there is one.
    const Task* task() const;
    /// Null in Solve and in the results, where nothing can be edited.
    Document* editedDocument();
    /// Nothing while the text has an error, so that no command takes the old puzzle for the typed one.
    std::optional<Puzzle> puzzle();
    /// Whether there is a puzzle, and the user may see its whole answer.
    bool isAnswerVisible() { return isAnswerRevealed() && puzzle(); }
    /// Whether no verdict is hidden, and no task is waiting for its answer.
    bool isAnswerRevealed() const;
    /// The row of the collection that the puzzle on show was copied from.
    std::optional<int> rowOnShow();

    // The lineup.
    std::optional<int> selected() const { return m_selected[screen()][kind()]; }
    void select(std::optional<int> candidate);
    /// Selects the candidate, and shows their verdict even if answers are hidden.
    void selectAndReveal(std::optional<int> candidate);
    /// What a click on a candidate does: it reveals, ticks, selects or deselects them.
    void choose(int candidate);
    /// Explore can hide each verdict until its row is chosen. An edit hides them again. This is not saved.
    bool answersHidden() const { return m_answersHidden; }
    void setAnswersHidden(bool hidden);
    void revealAll();
    bool isRevealed(int candidate) const;
    /// Whether Explore is hiding the answer to this puzzle, so that Test my program must too.
    bool hidesAnswerTo(const std::optional<Puzzle>& other) const {
        return m_answersHidden && m_documents[m_tab].puzzle() == other;
    }

    /// Puts a puzzle into its tab, as one undo step, and shows that tab. False if it was there already.
    bool open(const Puzzle& puzzle, const QString& label, qint64 entryId = 0);
    /// The same for a row of the collection, to which the tab is then linked.
    void openEntry(int row);
    /// Adds the current tab's puzzle to the collection, and links the tab to the new entry.
    void addToCollection();

    // Homework.
    /// The puzzles under the lesson's name and level.
    Round lesson(const Entries& entries) const {
        return Round::of(entries, m_settings.lessonLevel.get(), m_settings.lessonName.get().simplified());
    }
    /// Shows the homework in Practice, for the pupil of that name or else the guest.
    void startHomework(const Round& homework, const QString& pupil = {},
                       IfStarted ifStarted = IfStarted::Resume);
    const ClassResults& classResults() const { return m_classResults; }
    /// Adds the files to the table of results, and shows it. Returns a line for each file that is left out.
    QStringList addResults(const QList<Results>& files);
    /// Shows one pupil's answer in place of the table, if there is such an answer.
    void openResult(int pupil, int puzzle);
    void showResultsTable();
    void closeResults();

    // A class, in the current tab.
    void grade(const QString& folder);
    /// What is added to the 50 tests in grading and in a package: nothing, unless the coach has asked.
    std::vector<Puzzle> coachTests(Kind kind) const;
    /// Shows a graded program in the tab of its problem.
    void openGrade(int index);
    void backToClass();

signals:
    void changed();
    /// A step was added to, undone in or removed from the history of any puzzle or of the collection.
    void historyChanged();

private:
    void connectParts(Kind kind);
    /// Hides the verdicts that were revealed one by one.
    void hideRevealed(Kind kind) { m_revealed[kind] = Answer(kind); }
    void onDocumentChanged(Kind kind);
    void onTestSessionChanged(Kind kind);
    void onTrainerChanged();
    void notify() { const Change change(*this); }

    PerKind<Document> m_documents{[](Kind kind) { return Document(kind); }};
    Collection m_collection;
    Settings m_settings;
    Trainer m_trainer;
    PerKind<TestSession> m_testSessions{[](Kind kind) { return TestSession(kind); }};
    ClassResults m_classResults;
    Random m_random;

    Mode m_mode = Mode::Explore;
    Kind m_tab = Kind::Path;
    Table<allScreens, PerKind<std::optional<int>>> m_selected;
    bool m_answersHidden = false;
    PerKind<Answer> m_revealed{[](Kind kind) { return Answer(kind); }};

    int m_openChanges = 0;
    bool m_mustNotify = false;
};

} // namespace lineup::app
