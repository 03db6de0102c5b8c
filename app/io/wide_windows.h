#pragma once

#include <string>

#include <windows.h>

namespace lineup::app {

inline std::wstring widened(const std::string& utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
    return wide;
}

} // namespace lineup::app
