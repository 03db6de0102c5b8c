#pragma once

namespace lineup::app {

/// Matches what a pupil or a coach may call a problem: "task 2", "dice" or one letter.
inline constexpr auto problemNamePattern =
    R"((?i:(?:task|problem|задача)[ _-]*[\p{L}\d]|path|highlights|dice|путь|подсветка|кубик|\p{L}))";

} // namespace lineup::app
