#include "gui/tools/import_export/import_result.h"

#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

namespace lineup::app {
namespace {

/// `prefix` names the file in messages.
void add(ImportResult& result, const Reading& reading, const QString& prefix, const QString& fallbackTitle) {
    if (reading.error) {
        result.problems << prefix + describeWithPlace(*reading.error);
        return;
    }
    QString title = toQString(reading.title);
    // A title that was not UTF-8 is unreadable, so the file's name serves better.
    if (title.isEmpty() || (title.contains(QChar::ReplacementCharacter) && !fallbackTitle.isEmpty()))
        title = fallbackTitle;
    if (title.isEmpty())
        title = numberedTitle(kindOf(*reading.puzzle), result.count() + 1);
    result.entries << makeEntry(title, *reading.puzzle);
    if (!reading.notices.empty())
        result.notices << prefix + describeNotices(reading);
}

/// `file` has no name if the text was pasted.
void addText(ImportResult& all, const std::string& text, const QFileInfo& file, const ReadOptions& options) {
    const QString prefix = file.fileName().isEmpty() ? QString() : file.fileName() + ": ";
    const QString header = toQString(std::string_view(text).substr(0, text.find("\n---")));
    ImportResult homework; // The puzzles in a results file are not imported.
    ImportResult& result = isResults(header) ? homework : all;
    const qsizetype countBefore = result.entries.size();
    PuzzleStream stream(options, [&](const Reading& reading) {
        add(result, reading, prefix, stream.sawSeparator() ? QString() : file.completeBaseName());
        return !result.isOverLimit();
    });
    stream.feed(text);
    stream.finish();
    if (!isResults(header)) {
        all.forCollection = all.forCollection || stream.sawSeparator();
        all.header = header;
        all.notices.removeDuplicates();
        if (all.entries.size() > countBefore)
            all.puzzleFiles << file.fileName();
    } else if (const auto results = readResults(header, result.entries, file.fileName())) {
        all.results << *results;
    } else {
        all.problems << prefix + Text::tr("These results are damaged, or are of a second try.");
    }
}

} // namespace

ImportResult readFiles(const QStringList& paths) {
    ImportResult result;
    result.forCollection = paths.size() > 1;
    for (const QString& path : paths)
        result.size += QFileInfo(path).size();
    for (const QString& path : result.isOverLimit() ? QStringList() : paths) {
        const QFileInfo file(path);
        std::string text;
        // A pipe or a device might never end, or never answer.
        const auto error =
            file.exists() && !file.isFile() && !file.isDir()
                ? FileError{FileError::Code::CannotRead, Text::tr("it is not an ordinary file")}
                : streamText(file.absoluteFilePath(), appendTo(text, 2 * Collection::maxBytes));
        if (error)
            result.problems << (file.fileName().isEmpty() ? path : file.fileName()) + ": " + describe(*error);
        else
            addText(result, text, file, {});
    }
    return result;
}

ImportResult readPasted(const QString& text, Kind preferred) {
    ImportResult result;
    result.pasted = text;
    result.size = text.size();
    if (!result.isOverLimit())
        addText(result, text.toStdString(), {}, {.preferred = preferred});
    return result;
}

} // namespace lineup::app
