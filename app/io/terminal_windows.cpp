#include "io/terminal.h"
#include "io/wide_windows.h"

#include <cerrno>

#include <fcntl.h>
#include <io.h>

namespace lineup::app {
namespace {

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

void openStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

/// `_isatty` says yes to NUL too.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

int writeUtf8(std::FILE* stream, std::string_view text) {
    if (!isTerminal(stream)) {
        const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
        return written && std::fflush(stream) == 0 ? 0 : errno;
    }
    // A console reads bytes in its own code page, which is not ours to change.
    const std::wstring wide = widened(std::string(text));
    if (wide.empty())
        return 0;
    const auto length = static_cast<DWORD>(wide.size());
    DWORD written = 0;
    return WriteConsoleW(handleOf(stream), wide.data(), length, &written, nullptr) ? 0 : EIO;
}

} // namespace lineup::app
