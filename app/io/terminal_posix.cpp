#include "io/terminal.h"

#include <cerrno>
#include <csignal>

#include <unistd.h>

namespace lineup::app {

void openStreams() {
    std::signal(SIGPIPE, SIG_IGN);
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

int writeUtf8(std::FILE* stream, std::string_view text) {
    const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    return written && std::fflush(stream) == 0 ? 0 : errno;
}

} // namespace lineup::app
