#pragma once

#include "io/files.h"

#include <variant>

// One file of saved work, which is never replaced unseen.
namespace lineup::app {

/// Tells one content of a file from another.
using Fingerprint = std::optional<std::size_t>;

struct Found {
    QByteArray bytes;
    Fingerprint fingerprint; ///< Nothing if there is no file.
};

/// A file that cannot be read is found empty, and so counts as damaged.
Found findFile(const QString& path);

/// The fingerprint of what was written, what was found there instead of what was expected, or an error.
using Written = std::variant<Fingerprint, Found, FileError>;

/// Replaces the file only if it is missing, or is still as it was last seen.
Written replaceFile(const QString& path, Fingerprint seen, const QByteArray& bytes);

/// Renames a file to one that has the word and the time in its name, and returns its new path.
std::optional<QString> setAside(const QString& path, const QString& word);

} // namespace lineup::app
