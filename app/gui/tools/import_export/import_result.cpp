#include "gui/tools/import_export/import_result.h"

#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

#include <QFileInfo>

namespace lineup::app {
namespace {

class ImportReader {
public:
    explicit ImportReader(CancelCheck isCancelled) : m_isCancelled(std::move(isCancelled)) {}

    /// `source` feeds the text to the sink that it is given. `name` is empty for pasted text.
    void read(const QString& name, const ReadOptions& options,
              const std::function<std::optional<FileError>(const ChunkSink&)>& source) {
        m_prefix = name.isEmpty() ? QString() : name + ": ";
        PuzzleStream stream(options, [&](const Reading& reading) {
            return add(reading, stream.sawSeparator() ? QString() : QFileInfo(name).completeBaseName());
        });
        const auto error = source([&](std::string_view text) { return stream.feed(text); });
        if (error)
            addProblem(describe(*error));
        else
            stream.finish();
        m_result.forCollection = m_result.forCollection || stream.sawSeparator();
    }

    /// Returns false once the import is over the limit.
    bool countBytes(qint64 bytes) {
        m_bytes += bytes;
        m_result.overLimit = m_result.overLimit || m_bytes > Collection::maxBytes;
        return !m_result.overLimit;
    }

    ImportResult finish() {
        m_result.notices.removeDuplicates();
        return m_result;
    }

private:
    void addProblem(const QString& problem) { m_result.problems << m_prefix + problem; }

    bool add(const Reading& reading, const QString& fallbackTitle) {
        if (reading.error) {
            addProblem(describeWithPlace(*reading.error));
        } else {
            QString title = toQString(reading.title);
            // A title that was not UTF-8 is unreadable, so the file's name serves better.
            if (title.isEmpty() || (title.contains(QChar::ReplacementCharacter) && !fallbackTitle.isEmpty()))
                title = fallbackTitle;
            if (title.isEmpty())
                title = numberedTitle(kindOf(*reading.puzzle),
                                      m_result.entries.size() + m_result.problems.size() + 1);
            m_result.entries << makeEntry(title, *reading.puzzle);
            if (!reading.notices.empty())
                m_result.notices << m_prefix + describeNotices(reading);
        }
        m_result.overLimit = m_result.entries.size() + m_result.problems.size() > Collection::maxEntries;
        return !m_result.overLimit && !m_isCancelled();
    }

    CancelCheck m_isCancelled;
    ImportResult m_result;
    QString m_prefix;
    qint64 m_bytes = 0;
};

} // namespace

ImportResult readFiles(const QStringList& paths, const CancelCheck& isCancelled) {
    ImportReader reader(isCancelled);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!reader.countBytes(file.isFile() ? file.size() : 0))
            break;
        reader.read(file.fileName().isEmpty() ? path : file.fileName(), {},
                    [&](const ChunkSink& sink) -> std::optional<FileError> {
                        // A pipe or a device might never end, or never answer.
                        if (file.exists() && !file.isFile() && !file.isDir())
                            return FileError{FileError::Code::CannotRead,
                                             Text::tr("it is not an ordinary file")};
                        return streamText(file.absoluteFilePath(), sink);
                    });
    }
    ImportResult result = reader.finish();
    result.forCollection = result.forCollection || paths.size() > 1;
    return result;
}

ImportResult readPasted(const QString& text, Kind preferred, const CancelCheck& isCancelled) {
    ImportReader reader(isCancelled);
    if (reader.countBytes(text.size())) {
        reader.read({}, {.preferred = preferred}, [&](const ChunkSink& sink) {
            sink(text.toStdString());
            return std::nullopt;
        });
    }
    ImportResult result = reader.finish();
    result.pasted = text;
    return result;
}

} // namespace lineup::app
