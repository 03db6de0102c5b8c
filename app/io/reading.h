#pragma once

#include "io/file_error.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <string_view>

namespace lineup::app {

/// Takes each chunk of a file, and returns false to stop reading.
using ChunkSink = std::function<bool(std::string_view)>;

/// The file name that stands for standard input.
inline constexpr QStringView standardInput = u"-";

/// Passes a file's bytes to the sink as soon as they arrive.
std::optional<FileError> streamBytes(const QString& path, const ChunkSink& sink);

/// The same, converted to UTF-8 by a `Decoder`.
std::optional<FileError> streamText(const QString& path, const ChunkSink& sink);

/// A sink that appends to `bytes`, and stops once they exceed the limit.
ChunkSink appendTo(std::string& bytes, std::size_t limit);

/// A file's bytes, up to the limit. Empty if it cannot be read.
QByteArray readBytes(const QString& path, qint64 limit = 16 << 20);

/// The files in a folder and its subfolders, but not hidden ones, as relative paths. "2" comes before "10".
QStringList filesUnder(const QString& folder);

} // namespace lineup::app
