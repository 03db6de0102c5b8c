#include "gui/tools/import_export/import_reader.h"

#include "gui/model/homework.h"
#include "gui/model/results_file.h"
#include "gui/storage/work_copy.h"
#include "gui/tools/import_export/file_header.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

namespace lineup::app {
namespace {

/// The text of one file, or of the clipboard.
struct ImportSource {
    std::string text{};
    QString fileName{};                              ///< Empty for the clipboard.
    QString origin = QUuid::createUuid().toString(); ///< See `readResults`.
    qint64 size = 0;                                 ///< Its share of `ImportResult::size`.
    ReadOptions options{};

    QString withFileName(const QString& message) const {
        return fileName.isEmpty() ? message : fileName + ": " + message;
    }

    /// With the start of the text made blank, since wrapping may have left lines in it that are no comments.
    ImportSource withBlankStart(std::size_t size) const {
        ImportSource source = *this;
        std::replace_if(
            source.text.begin(), source.text.begin() + static_cast<std::ptrdiff_t>(size),
            [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
        return source;
    }
};

QString describeResultsError(ResultsError error) {
    switch (error) {
    case ResultsError::NewerRelease: return Text::tr("These results are from a newer Lineup.");
    case ResultsError::SecondTry: return Text::tr("These results are of a second try at the mistakes.");
    case ResultsError::Damaged: break;
    }
    return Text::tr("These results are cut short or changed. Ask the pupil to hand them in again.");
}

/// Empty if the puzzle has no title and there is no fallback.
QString importedTitle(const Reading& reading, const QString& fallback) {
    const QString title = toQString(reading.title);
    // A title that was not UTF-8 is unreadable, so the file's name serves better.
    const bool isUnreadable = title.contains(QChar::ReplacementCharacter) && !fallback.isEmpty();
    return title.isEmpty() || isUnreadable ? fallback : title;
}

void addReading(ImportResult& result, const Reading& reading, const ImportSource& source,
                const QString& fallbackTitle) {
    if (reading.error) {
        result.problems << source.withFileName(describeWithPlace(*reading.error));
        return;
    }
    QString title = importedTitle(reading, fallbackTitle);
    result.title = title;
    if (title.isEmpty())
        title = numberedTitle(kindOf(*reading.puzzle), result.count() + 1);
    result.entries << makeEntry(title, *reading.puzzle);
    if (!reading.notices.empty())
        result.notices << source.withFileName(describeNotices(reading));
    if (std::ranges::count(reading.notices, Notice::Code::PathAssumed, &Notice::code) > 0)
        result.hasPathNotice = true;
}

/// Adds one source after another to a result.
class ImportReader {
public:
    ImportReader(ImportResult& result, const ImportMonitor& monitor)
        : m_result(result), m_monitor(monitor), m_hasSeveralSources(result.forCollection) {}

    bool shouldStop() const { return m_result.isOverLimit() || m_monitor.isCancelled(); }

    void addFile(const QString& path) {
        const QFileInfo file(path);
        ImportSource source{.fileName = file.fileName().isEmpty() ? path : file.fileName(),
                            .origin = file.absoluteFilePath(),
                            .size = file.size()};
        if (const auto error = load(file, source.text))
            m_result.problems << source.withFileName(describe(*error));
        else if (isWorkCopy(path))
            m_result.problems << source.withFileName(
                Text::tr("This is a copy of work. Import it by itself."));
        else
            add(source);
    }

    void add(const ImportSource& source) {
        const FileHeader header = FileHeader::of(source.text);
        if (isResults(header.text)) {
            for (int number = 0; const std::string_view part : separateResultsIn(source.text)) {
                ++number;
                addResults({.text = std::string(part),
                            .fileName = source.fileName,
                            .origin = source.origin + ' ' + QString::number(number),
                            .size = source.size});
            }
        } else if (isHomework(header.text) && m_hasSeveralSources) {
            m_result.problems << source.withFileName(Text::tr("This is homework. Import it by itself."));
        } else {
            m_lastHeader = header.text;
            addPuzzles(source.withBlankStart(header.factsEnd));
        }
        m_sizeRead += source.size;
    }

    void finish() {
        m_result.notices.removeDuplicates();
        if (!m_result.forCollection || shouldStop())
            return;
        const QString header = m_result.puzzleFiles.size() == 1 ? m_lastHeader : QString();
        m_result.isHomework = isHomework(header);
        m_result.round = readHomework(header, m_result.entries);
        const int savedCount = FileFacts::in(header).value_or(FileFacts()).value("puzzles").toInt();
        if (savedCount > m_result.count())
            m_result.notices << Text::tr(
                                    "This homework was saved with %1 puzzles, but only %2 are in the file.")
                                    .arg(savedCount)
                                    .arg(m_result.count());
    }

private:
    static std::optional<FileError> load(const QFileInfo& file, std::string& text) {
        // A pipe or a device might never end, or never answer.
        if (file.exists() && !file.isFile() && !file.isDir())
            return FileError{.code = FileError::Code::CannotRead,
                             .detail = Text::tr("it is not an ordinary file")};
        return streamText(file.absoluteFilePath(), appendTo(text, 2 * Lesson::maxBytes));
    }

    void addPuzzles(const ImportSource& source) {
        const qsizetype countBefore = m_result.entries.size();
        readInto(m_result, source);
        if (m_result.entries.size() > countBefore)
            m_result.puzzleFiles << source.fileName;
        if (!m_result.forCollection && !m_result.entries.isEmpty())
            m_result.otherReading = otherReadingOf(source.text, kindOf(m_result.entries.front()->puzzle));
    }

    /// The puzzles in a file of results are not imported.
    void addResults(const ImportSource& source) {
        const FileHeader header = FileHeader::of(source.text);
        ImportResult puzzles;
        readInto(puzzles, source.withBlankStart(header.size));
        const auto reading = readResults(header.text, puzzles.entries, source.fileName, source.origin);
        if (const auto* results = std::get_if<ResultsFile>(&reading))
            m_result.results << *results;
        else
            m_result.problems << source.withFileName(describeResultsError(std::get<ResultsError>(reading)));
    }

    void readInto(ImportResult& result, const ImportSource& source) {
        constexpr std::size_t chunkSize = 16'384;
        const QString fileTitle = QFileInfo(source.fileName).completeBaseName();
        PuzzleStream stream(source.options, [&](const Reading& reading) {
            // Only a file with a single puzzle lends it its name.
            addReading(result, reading, source, stream.isCollection() ? QString() : fileTitle);
            return !result.isOverLimit();
        });
        const std::string_view text = source.text;
        for (std::size_t offset = 0; offset < text.size(); offset += chunkSize) {
            if (m_monitor.isCancelled())
                return;
            reportProgress(m_sizeRead + (source.size * static_cast<qint64>(offset) / std::ssize(text)));
            if (!stream.feed(text.substr(offset, chunkSize)))
                break;
        }
        stream.finish();
        if (stream.isCollection())
            result.forCollection = true;
    }

    void reportProgress(qint64 sizeRead) {
        const auto percent = static_cast<int>(100 * sizeRead / std::max<qint64>(m_result.size, 1));
        if (percent == m_percent)
            return;
        m_percent = percent;
        m_monitor.onProgress(percent);
    }

    ImportResult& m_result;
    const ImportMonitor& m_monitor;
    bool m_hasSeveralSources;
    QString m_lastHeader; ///< Of the last source of puzzles. It may name homework.
    qint64 m_sizeRead = 0;
    int m_percent = 0;
};

} // namespace

ImportResult readFiles(const QStringList& paths, const ImportMonitor& monitor) {
    ImportResult result;
    result.folder = QFileInfo(paths.value(0)).absolutePath();
    result.forCollection = paths.size() > 1;
    for (const QString& path : paths) {
        if (monitor.isCancelled())
            return result;
        result.size += QFileInfo(path).size();
    }
    ImportReader reader(result, monitor);
    for (const QString& path : paths) {
        if (reader.shouldStop())
            return result;
        reader.addFile(path);
    }
    reader.finish();
    return result;
}

ImportResult readPasted(const QString& text, Kind preferred, const ImportMonitor& monitor) {
    ImportResult result;
    result.pasted = text;
    result.size = text.size();
    if (result.isOverLimit())
        return result;

    const ImportSource source{
        .text = text.toStdString(), .size = result.size, .options = {.preferred = preferred}};
    ImportReader reader(result, monitor);
    reader.add(source);
    reader.finish();
    return result;
}

} // namespace lineup::app
