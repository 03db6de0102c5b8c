#pragma once

#include <QString>

namespace lineup::app {

enum class Language : quint8 { System, English, Russian };

/// Translates every sentence made from now on, Qt's own included.
void useLanguage(Language language);

/// "en" or "ru": the language in use.
QString languageCode();

} // namespace lineup::app
