#pragma once

#include <QString>

namespace lineup::app {

/// A text from the data files in resources/judge, which carry their own translations.
struct Bilingual {
    QString english{};
    QString russian{};

    /// `languageCode` is "en" or "ru".
    QString in(const QString& languageCode) const { return languageCode == "ru" ? russian : english; }
};

} // namespace lineup::app
