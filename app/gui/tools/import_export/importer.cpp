#include "gui/tools/import_export/importer.h"

#include "judge/languages.h"
#include "presentation/text.h"

#include <lineup/internal/stream.h>

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace lineup::app {

Importer::Importer(Workspace& workspace, Messenger& messenger, QWidget* window)
    : m_workspace(workspace), m_messenger(messenger), m_window(window) {
    m_reader.setMaxThreadCount(1);
    connect(&workspace.collection(), &Collection::overflowed, this, [this] {
        m_messenger.warn(
            {Text::tr("The collection holds at most 10,000 puzzles and 16 MiB, so it was left as it was.")});
    });
}

bool Importer::accepts(const QMimeData* data) {
    return data && (data->hasUrls() || data->hasText());
}

void Importer::askForFiles() {
    const QString filter = Text::tr("All files (*)") + ";;" + Text::tr("Text files (*.txt *.in)");
    importFiles(QFileDialog::getOpenFileNames(m_window, Text::tr("Import puzzles"),
                                              m_workspace.preferences().folder, filter));
}

void Importer::importFiles(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    if (const QFileInfo file(paths.front());
        paths.size() == 1 && (toolchainFor(file) || (file.isDir() && m_workspace.mode() == Mode::Test))) {
        const Kind kind = m_workspace.preferences().tab;
        m_workspace.setTest(
            kind, {QDir::toNativeSeparators(file.filePath()), m_workspace.preferences().tests[kind].limits});
        m_workspace.setMode(Mode::Test);
        return;
    }
    qint64 size = 0;
    for (const QString& path : paths)
        size += QFileInfo(path).size();
    m_workspace.set(&Preferences::folder, QFileInfo(paths.front()).absolutePath());
    load(size, [paths] { return readFiles(paths); });
}

void Importer::importData(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (!paths.isEmpty()) {
        importFiles(paths);
        return;
    }
    const QString text = data ? data->text() : QString();
    load(text.size(), [text, tab = m_workspace.preferences().tab] { return readPasted(text, tab); });
}

void Importer::load(qint64 size, const std::function<Batch()>& read) {
    // This much is read within a frame or two. More goes to another thread.
    constexpr qint64 quickSize = 64'000;
    if (size <= quickSize) {
        take(read());
        return;
    }
    m_messenger.note(Text::tr("Reading…"));
    m_reader.start(
        [this, read] { QMetaObject::invokeMethod(this, [this, batch = read()] { take(batch); }); });
}

void Importer::take(const Batch& batch) {
    if (batch.overLimit) {
        m_messenger.warn({Text::tr(
            "Nothing was imported. The window takes at most 10,000 puzzles and 16 MiB; lineup-cli has no such limit.")});
    } else if (batch.entries.isEmpty()) {
        refuse(batch);
    } else if (!batch.forCollection) {
        m_workspace.open(batch.entries.front()->puzzle, Text::tr("importing"));
        m_messenger.note((Text::tr("Imported.") + ' ' + batch.notices).trimmed());
    } else {
        askWhatFor(batch);
    }
}

void Importer::refuse(const Batch& batch) {
    Warning warning{Text::tr("Nothing was imported.")};
    if (batch.problems.size() == 1)
        warning.message += ' ' + batch.problems.front();
    else
        warning.details = batch.problems.join('\n');
    if (!batch.forCollection && !batch.pasted.trimmed().isEmpty() && Document::canType(batch.pasted)) {
        warning.remedy = Text::tr("Open as text");
        warning.apply = [this, text = batch.pasted] {
            m_workspace.openText(likeliestKind(text.toStdString()).value_or(m_workspace.kind()), text);
            m_messenger.note({});
        };
    }
    m_messenger.warn(warning);
}

/// It may be homework, so nothing is shown until the user has said.
void Importer::askWhatFor(const Batch& batch) {
    const QString question =
        Text::tr("Solve the %n puzzle(s), or add them to the collection, where their answers show?", nullptr,
                 static_cast<int>(batch.entries.size()));
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("Import puzzles"), question,
                                QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this, box](const QString& text, QMessageBox::ButtonRole role, const auto& deed) {
        QPushButton* button = box->addButton(text, role);
        connect(box, &QMessageBox::finished, this, [box, button, deed] {
            if (box->clickedButton() == button)
                deed();
        });
        return button;
    };
    box->setDefaultButton(offer(Text::tr("Solve"), QMessageBox::AcceptRole, [this, batch] {
        m_workspace.practise(batch.entries);
        report(batch,
               Text::tr("There are %n puzzle(s) to solve.", nullptr, static_cast<int>(batch.entries.size())));
    }));
    offer(Text::tr("Add"), QMessageBox::AcceptRole, [this, batch] { fillCollection(batch, false); });
    if (!m_workspace.collection().entries().isEmpty())
        offer(Text::tr("Replace the collection"), QMessageBox::DestructiveRole,
              [this, batch] { fillCollection(batch, true); });
    if (const Trainer& trainer = m_workspace.trainer(); trainer.isOnList())
        box->setInformativeText(Text::tr("Solving them closes the list that is open in Practice."));
    box->open();
}

void Importer::fillCollection(const Batch& batch, bool replace) {
    Collection& collection = m_workspace.collection();
    if (!(replace ? collection.replace(batch.entries) : collection.append(batch.entries)))
        return;
    emit collectionFilled();
    report(batch, Text::tr("Imported %n puzzle(s) into the collection.", nullptr,
                           static_cast<int>(batch.entries.size())));
}

void Importer::report(const Batch& batch, const QString& news) {
    m_messenger.note((news + ' ' + batch.notices).trimmed());
    if (!batch.problems.isEmpty())
        m_messenger.warn(
            {news + ' ' + Text::tr("%n could not be read:", nullptr, static_cast<int>(batch.problems.size())),
             batch.problems.join('\n')});
}

} // namespace lineup::app
