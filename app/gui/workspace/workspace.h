#pragma once

#include "gui/workspace/collection.h"
#include "gui/workspace/document.h"
#include "presentation/language.h"

#include <lineup/internal/table.h>

namespace lineup::app {

enum class Theme : quint8 { System, Light, Dark };
inline constexpr std::array allThemes{Theme::System, Theme::Light, Theme::Dark};

struct Preferences {
    Kind tab = Kind::Path;
    bool flipped = false;
    bool collectionShown = false;
    Theme theme = Theme::System;
    Language language = Language::System;
    QByteArray geometry{};
    QString program{}; ///< The one last tested.
    QString folder{};  ///< The one last imported from or exported to.

    bool operator==(const Preferences&) const = default;
};

/// All of the user's work. It outlives the window, and it is what gets saved.
class Workspace : public QObject {
    Q_OBJECT

public:
    Document& document(Kind kind) { return m_documents[kind]; }
    Document& current() { return document(m_preferences.tab); }
    Collection& collection() { return m_collection; }
    const Preferences& preferences() const { return m_preferences; }

    void setPreferences(const Preferences& preferences);

    template <typename Value>
    void set(Value Preferences::* field, const std::type_identity_t<Value>& value) {
        Preferences changed = m_preferences;
        changed.*field = value;
        setPreferences(changed);
    }

    /// Puts a puzzle into its tab, as one undo step, and turns to that tab.
    void open(const Puzzle& puzzle, const QString& label, qint64 source = 0);

signals:
    void preferencesChanged(const lineup::app::Preferences& before);
    void aboutToOpen(bool fromCollection);

private:
    PerKind<Document> m_documents{[](Kind kind) { return Document(kind); }};
    Collection m_collection;
    Preferences m_preferences;
};

} // namespace lineup::app
