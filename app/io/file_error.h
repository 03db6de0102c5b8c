#pragma once

#include <QString>

#include <system_error>

namespace lineup::app {

struct FileError {
    enum class Code : quint8 { CannotRead, Folder, CannotWrite, NotEmpty };

    Code code = Code::CannotRead;
    QString detail{}; ///< The system's own message.
};

/// `qt_error_string` cannot do this: on Windows, it takes the number for a Windows error code.
inline QString describeErrno(int number) {
    return QString::fromLocal8Bit(std::generic_category().message(number).c_str());
}

} // namespace lineup::app
