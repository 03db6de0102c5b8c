#pragma once

#include "io/file_error.h"

#include <QFileInfo>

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

/// The same as UTF-8, from the encoding that a byte order mark names. Without one, the bytes are unchanged.
std::optional<FileError> streamText(const QString& path, const ChunkSink& sink);

/// What a program printed, with Unix line ends.
QString decodeOutput(const QByteArray& bytes);

/// A sink that appends to `bytes`, and stops once they exceed the limit.
ChunkSink appendTo(std::string& bytes, std::size_t limit);

/// A file's bytes, up to the limit. Empty if it cannot be read.
QByteArray readBytes(const QString& path, qint64 limit = 16 << 20);

/// A key by which names sort as people expect: "2" comes before "10". No two names share one.
QString naturalKey(const QString& name);

/// What a folder holds, in that order. A name that is not UTF-8 has U+FFFD in it, and leads to no file.
QFileInfoList entriesOf(const QString& folder);

} // namespace lineup::app
