#pragma once

#include "gui/workspace/snapshot.h"

#include <lineup/text/read.h>

namespace lineup::app {

/// What one tab holds.
struct Draft {
    std::optional<Puzzle> puzzle{}; ///< The last good puzzle. A cleared path has none.
    std::optional<QString> typed{}; ///< The text as the user left it, if the last change was typed.
    qint64 source = 0;              ///< The collection entry that this is a copy of, or 0.

    QString text() const;
    bool operator==(const Draft&) const = default;
};

/// A change made in the picture.
struct Edit {
    std::optional<Puzzle> puzzle;
    QString label; ///< Its name in the Undo command.
    Gesture gesture = Gesture::None;
};

/// One tab's puzzle and its history. It starts on a worked example.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Kind kind);

    Kind kind() const { return m_kind; }
    const Draft& draft() const { return m_state.draft; }
    const std::optional<Puzzle>& puzzle() const { return draft().puzzle; }
    /// What the reader made of the typed text; empty if there is none.
    const Reading& reading() const { return m_state.reading; }
    QUndoStack* history() { return &m_history; }

    /// Whether a text is small enough to stay quick under the keys.
    static bool canType(const QString& text);

    void edit(const Edit& edit);
    /// Shows a puzzle for now, as during a drag. An edit makes it one undo step; a preview of nothing takes
    /// it back.
    void preview(const Draft& draft);
    void type(const QString& text, Gesture gesture);
    void open(const Puzzle& puzzle, const QString& label, qint64 source = 0);
    void clear();

    /// Sets the draft without making an undo step.
    void restore(const Draft& draft);

signals:
    void changed();

private:
    struct State {
        Draft draft;
        Reading reading{};
    };

    void setState(const State& state);
    Reading readTyped(const QString& text) const;
    void commit(const State& state, const QString& label, Gesture gesture = Gesture::None);

    Kind m_kind;
    State m_state;
    std::optional<State> m_beforePreview;
    QUndoStack m_history;
};

} // namespace lineup::app
