#pragma once

#include <lineup/dice/face.h>
#include <lineup/export.h>

#include <span>
#include <string_view>

namespace lineup {

enum class Collector : std::uint8_t { John, David, Peter, Robert, Mark, Paul, Patrick, Jack, Max, Alex };

/// The judge's name for the collector, such as "John".
LINEUP_EXPORT std::string_view name(Collector collector);

/// Whether these faces of one die, however many, keep the collector's rule.
LINEUP_EXPORT bool accepts(Collector collector, std::span<const Face> faces);

} // namespace lineup
