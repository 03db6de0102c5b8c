#pragma once

#include <lineup/chess/square.h>

namespace lineup::app {

/// Reads squares' names from key presses. A letter goes to its file, a digit goes to its rank, and the two in
/// turn pick that square.
class SquareTyping {
public:
    struct Step {
        Square cursor;
        bool picks = false;
    };

    /// Nothing if the key has no part in typing a square.
    std::optional<Step> press(int key, Square cursor);
    void reset() { m_typed = Typed::Nothing; }

private:
    /// How much of a name the last keys were.
    enum class Typed : std::uint8_t { Nothing, File, Square };

    Typed m_typed = Typed::Nothing;
};

} // namespace lineup::app
