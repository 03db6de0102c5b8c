#include "gui/tools/import_export/batch.h"

#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

#include <QFileInfo>

namespace lineup::app {
namespace {

class BatchReader {
public:
    /// `source` feeds the text to the sink that it is given. `name` is empty for pasted text.
    void read(const QString& name, const ReadOptions& options,
              const std::function<std::optional<FileError>(const ChunkSink&)>& source) {
        m_prefix = name.isEmpty() ? QString() : name + ": ";
        PuzzleStream stream(options, [&](const Reading& reading) {
            return take(reading, stream.sawSeparator() ? QString() : QFileInfo(name).completeBaseName());
        });
        const auto error = source([&](std::string_view text) { return stream.feed(text); });
        if (error)
            addProblem(describe(*error));
        else
            stream.finish();
        m_batch.forCollection = m_batch.forCollection || stream.sawSeparator();
    }

    bool admit(qint64 bytes) {
        m_bytes += bytes;
        m_batch.overLimit = m_batch.overLimit || m_bytes > Collection::maxBytes;
        return !m_batch.overLimit;
    }

    Batch finish() {
        if (m_unlisted > 0)
            m_batch.notices += ' ' + Text::tr("Text was skipped in %n more puzzle(s).", nullptr, m_unlisted);
        return m_batch;
    }

private:
    void addProblem(const QString& problem) { m_batch.problems << m_prefix + problem; }

    bool take(const Reading& reading, const QString& fallbackTitle) {
        if (reading.error) {
            addProblem(describeWithPlace(*reading.error));
        } else {
            QString title = reading.title.empty() ? fallbackTitle : toQString(reading.title);
            if (title.isEmpty())
                title = numberedTitle(kindOf(*reading.puzzle),
                                      m_batch.entries.size() + m_batch.problems.size() + 1);
            m_batch.entries << makeEntry(title, *reading.puzzle);
            if (m_batch.notices.isEmpty())
                m_batch.notices = describeNotices(reading);
            else if (!reading.notices.empty())
                ++m_unlisted;
        }
        m_batch.overLimit = m_batch.entries.size() + m_batch.problems.size() > Collection::maxEntries;
        return !m_batch.overLimit;
    }

    Batch m_batch;
    QString m_prefix;
    qint64 m_bytes = 0;
    int m_unlisted = 0;
};

} // namespace

Batch readFiles(const QStringList& paths) {
    BatchReader reader;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!reader.admit(file.isFile() ? file.size() : 0))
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
    Batch batch = reader.finish();
    batch.forCollection = batch.forCollection || paths.size() > 1;
    return batch;
}

Batch readPasted(const QString& text, Kind preferred) {
    BatchReader reader;
    if (reader.admit(text.size())) {
        reader.read({}, {.preferred = preferred}, [&](const ChunkSink& sink) {
            sink(text.toStdString());
            return std::nullopt;
        });
    }
    Batch batch = reader.finish();
    batch.pasted = text;
    return batch;
}

} // namespace lineup::app
