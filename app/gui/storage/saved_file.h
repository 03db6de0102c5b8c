#pragma once

#include "io/file_error.h"

#include <variant>

// Reading and replacing a file that another window may also write.
namespace lineup::app {

/// A hash of a file's content. Nothing if there is no file.
using Fingerprint = std::optional<std::size_t>;

struct FileOnDisk {
    QByteArray bytes;
    Fingerprint fingerprint;
};

/// A file that exists but cannot be read gives no bytes, and so counts as damaged.
FileOnDisk readSavedFile(const QString& path);

/// The fingerprint of what was written, or the unexpected content that stopped the write, or an error.
using WriteResult = std::variant<Fingerprint, FileOnDisk, FileError>;

/// Replaces the file only if it is missing or still has the expected fingerprint. It is locked meanwhile.
WriteResult replaceIfUnchanged(const QString& path, Fingerprint expected, const QByteArray& bytes);

/// Renames work.json to work-REASON-DATE-TIME.json, and returns the new path.
std::optional<QString> renameToBackup(const QString& path, const QString& reason);

} // namespace lineup::app
