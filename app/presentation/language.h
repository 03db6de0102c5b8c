#pragma once

#include <QString>

#include <array>

namespace lineup::app {

enum class Language : quint8 { System, English, Russian };
inline constexpr std::array allLanguages{Language::System, Language::English, Language::Russian};

/// Translates every sentence made from now on, Qt's own included.
void useLanguage(Language language);

/// "en" or "ru": the language in use.
QString languageCode();

} // namespace lineup::app
