#pragma once

#include "io/file_error.h"

#include <map>
#include <optional>

namespace lineup::app {

/// Replaces the file atomically. After a failure or a crash, the old file is intact.
std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes);

/// Writes into the file itself, which may be a device or be held open. A failure may leave it incomplete.
std::optional<FileError> writeInPlace(const QString& path, const QByteArray& bytes);

/// Text files by their relative paths.
using FolderContents = std::map<QString, QString>;

/// Fills a folder that is new or empty. After a failure, none of the files is left.
std::optional<FileError> saveFolder(const QString& path, const FolderContents& contents);

} // namespace lineup::app
