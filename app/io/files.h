#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <map>
#include <optional>
#include <string_view>

namespace lineup::app {

struct FileError {
    enum class Code : quint8 { CannotRead, Folder, CannotWrite, NotEmpty };

    Code code = Code::CannotRead;
    QString detail{}; ///< The system's own words.
};

/// On Windows, `qt_error_string` would take the number for one of Windows' own.
QString describeErrno(int number);

/// Takes each piece of a file, and returns false to stop reading.
using ChunkSink = std::function<bool(std::string_view)>;

/// The name that stands for standard input.
inline constexpr QStringView standardInput = u"-";

/// Hands over a file's bytes as soon as they arrive.
std::optional<FileError> streamBytes(const QString& path, const ChunkSink& sink);

/// The same, decoded to UTF-8.
std::optional<FileError> streamText(const QString& path, const ChunkSink& sink);

/// A sink that gathers into `bytes`, and stops once they are past the limit.
ChunkSink gatherInto(std::string& bytes, std::size_t limit);

/// A file's bytes, up to the limit. Empty if it cannot be read.
QByteArray startOf(const QString& path, qint64 limit = 16 << 20);

/// The files in a folder and its subfolders, but not hidden ones, as relative paths. "2" comes before "10".
QStringList filesUnder(const QString& folder);

/// Replaces the file in one step. After a failure or a crash, the old file is intact.
std::optional<FileError> saveFile(const QString& path, const QByteArray& bytes);

/// Writes into the file itself, which may be a device or be held open. A failure may leave a part of it.
std::optional<FileError> writeInPlace(const QString& path, const QByteArray& bytes);

/// Text files by their relative paths.
using FolderContents = std::map<QString, QString>;

/// Fills a folder that is new or empty. After a failure, none of the files is left.
std::optional<FileError> saveFolder(const QString& path, const FolderContents& contents);

} // namespace lineup::app
