#pragma once

#include <cstdio>
#include <string_view>

// The standard streams. Each system has a file for this, which uses no Qt.
namespace lineup::app {

/// Sets them up for exact bytes, and for write errors instead of signals.
void openStreams();

bool isTerminal(std::FILE* stream);

/// A terminal shows the text as it is meant, and anything else gets its bytes. Returns errno, or 0.
int writeUtf8(std::FILE* stream, std::string_view text);

} // namespace lineup::app
