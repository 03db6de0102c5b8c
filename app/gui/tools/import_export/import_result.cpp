#include "gui/tools/import_export/import_result.h"

#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

#include <QFileInfo>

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

} // namespace

ImportResult readFiles(const QStringList& paths, const CancelCheck& isCancelled) {
    ImportResult result;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString prefix = (file.fileName().isEmpty() ? path : file.fileName()) + ": ";
        PuzzleStream stream({}, [&](const Reading& reading) {
            add(result, reading, prefix, stream.sawSeparator() ? QString() : file.completeBaseName());
            return !result.hasTooMany() && !isCancelled();
        });
        const auto feed = [&](std::string_view text) { return stream.feed(text); };
        // A pipe or a device might never end, or never answer.
        const auto error =
            file.exists() && !file.isFile() && !file.isDir()
                ? FileError{FileError::Code::CannotRead, Text::tr("it is not an ordinary file")}
                : streamText(file.absoluteFilePath(), feed);
        if (error)
            result.problems << prefix + describe(*error);
        else
            stream.finish();
        result.forCollection = paths.size() > 1 || stream.sawSeparator();
    }
    result.notices.removeDuplicates();
    return result;
}

ImportResult readPasted(const QString& text, Kind preferred, const CancelCheck& isCancelled) {
    ImportResult result;
    PuzzleStream stream({.preferred = preferred}, [&](const Reading& reading) {
        add(result, reading, {}, {});
        return !result.hasTooMany() && !isCancelled();
    });
    stream.feed(text.toStdString());
    stream.finish();
    result.notices.removeDuplicates();
    result.pasted = text;
    result.forCollection = stream.sawSeparator();
    return result;
}

} // namespace lineup::app
