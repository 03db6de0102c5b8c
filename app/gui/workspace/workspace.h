#pragma once

#include "gui/workspace/collection.h"
#include "gui/workspace/document.h"
#include "gui/workspace/hunt_task.h"
#include "gui/workspace/trainer.h"
#include "presentation/language.h"

#include <lineup/internal/table.h>

namespace lineup::app {

enum class Mode : quint8 { Explore, Practice, Test };
enum class Theme : quint8 { System, Light, Dark };
inline constexpr std::array allThemes{Theme::System, Theme::Light, Theme::Dark};

/// What the user last tested on one kind of puzzle.
struct TestSetup {
    QString program{};
    std::optional<Limits> limits{}; ///< Nothing for the judge's.

    bool operator==(const TestSetup&) const = default;
};

struct Preferences {
    Kind tab = Kind::Path; ///< The one in Explore and Test.
    bool flipped = false;
    bool collectionShown = false;
    bool textShown = true;
    Theme theme = Theme::System;
    Language language = Language::System;
    QByteArray geometry{};
    PerKind<TestSetup> tests{};
    QString folder{}; ///< The one last imported from or exported to.

    bool operator==(const Preferences&) const = default;
};

/// All of the user's work, and the mode. Each mode's part outlives the window and the other modes.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Everything that is dealt follows from the seed.
    explicit Workspace(quint64 seed);

    Document& document(Kind kind) { return m_documents[kind]; }
    Document& current() { return document(m_preferences.tab); }
    Collection& collection() { return m_collection; }
    const Preferences& preferences() const { return m_preferences; }

    HuntTask& hunt(Kind kind) { return m_hunts[kind]; }
    void setTest(Kind kind, const TestSetup& setup);
    Trainer& trainer() { return m_trainer; }
    Random& random() { return m_random; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// The same, but choosing Practice a second time leaves it.
    void chooseMode(Mode mode) { setMode(mode == Mode::Practice && m_mode == mode ? Mode::Explore : mode); }
    /// The kind of puzzle on show.
    Kind kind() const { return m_mode == Mode::Practice ? m_trainer.kind() : m_preferences.tab; }
    void setKind(Kind kind);

    /// Whether Explore hides its answers. It is not saved.
    bool answersHidden() const { return m_answersHidden; }
    void setAnswersHidden(bool hidden);

    /// Turns to Practice, with these puzzles as its list.
    void practise(const Entries& entries);

    void setPreferences(const Preferences& preferences);

    template <typename Value>
    void set(Value Preferences::* field, const std::type_identity_t<Value>& value) {
        Preferences changed = m_preferences;
        changed.*field = value;
        setPreferences(changed);
    }

    /// Puts a puzzle into its tab, as one undo step, and turns to that tab.
    void open(const Puzzle& puzzle, const QString& label, qint64 source = 0);
    /// The same for a row of the collection, to which the tab is then linked.
    void openEntry(int row);
    /// The same for a text, which need not be a puzzle yet.
    void openText(Kind kind, const QString& text);
    /// The row of the collection that the puzzle on show came from.
    std::optional<int> rowOnShow();

signals:
    void preferencesChanged(const lineup::app::Preferences& before);
    /// The mode, the kind on show or Practice has changed.
    void placeChanged();
    void answersHiddenChanged(bool hidden);
    void textOpened();
    void opened(bool fromCollection);

private:
    PerKind<Document> m_documents{[](Kind kind) { return Document(kind); }};
    Collection m_collection;
    Preferences m_preferences;
    Mode m_mode = Mode::Explore;
    bool m_answersHidden = false;
    Trainer m_trainer;
    PerKind<HuntTask> m_hunts{[](Kind kind) { return HuntTask(kind); }};
    Random m_random;
};

} // namespace lineup::app
