#include "gui/tools/import_export/exporter.h"

#include "gui/drawing/picture.h"
#include "io/writing.h"
#include "presentation/errors.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace lineup::app {
namespace {

/// The dialog suggests a name that no file has, so that just pressing Enter never overwrites one.
QString unusedName(const QDir& folder, const QString& stem, const QString& suffix) {
    QString name = stem + '.' + suffix;
    for (int number = 2; folder.exists(name); ++number)
        name = stem + '-' + QString::number(number) + '.' + suffix;
    return name;
}

} // namespace

void Exporter::copyText(const QString& text, const QString& status) {
    QGuiApplication::clipboard()->setText(text);
    m_messages.showStatus(status);
}

void Exporter::copyPicture(const Scene& scene) {
    QGuiApplication::clipboard()->setImage(toImage(scene));
    m_messages.showStatus(Text::tr("Copied the picture."));
}

bool Exporter::saveText(const QString& title, const QString& stem, const QByteArray& text) {
    return write(askForName(m_window, title, stem, Text::tr("Text file"), {"txt", "in", "md", "dat"}), text);
}

void Exporter::saveEntries(const Entries& entries) {
    saveText(Text::tr("Export puzzles"), "collection", toFileText(entries));
}

bool Exporter::saveEverything() {
    QByteArray text = toFileText(m_workspace.collection().entries());
    for (const Kind kind : allKinds) {
        const Document& document = m_workspace.document(kind);
        if (document.puzzle())
            text += toFileText({makeEntry(toQString(document.reading().title), *document.puzzle())});
        // Text with an error goes out as comments, so that the file still imports.
        if (document.reading().error)
            text += ("# " + document.draft().text().replace('\n', "\n# ") + "\n---\n").toUtf8();
    }
    return saveText(Text::tr("Export puzzles"), "collection", text);
}

void Exporter::savePicture(const Scene& scene, Kind kind) {
    write(askForName(m_window, Text::tr("Save the picture"), toQString(name(kind)), Text::tr("PNG image"),
                     {"png"}),
          toPng(scene));
}

void Exporter::saveResults(const Round& homework, const QString& pupil) {
    const QString stem =
        fileNameFor(pupil + " - " + (homework.name.isEmpty() ? titleOf(homework) : homework.name));
    saveText(Text::tr("Hand in"), stem, resultsText(homework, pupil).toUtf8());
}

void Exporter::saveMarks(const QByteArray& csv) {
    write(askForName(m_window, Text::tr("Save the marks"), Text::tr("Marks"),
                     Text::tr("Table for a spreadsheet"), {"csv"}),
          csv);
}

void Exporter::saveProblem(Kind kind, PackageFormat format) {
    saveNewFolder(Text::tr("Where to make the problem’s folder"), toQString(name(kind)),
                  problemPackage(kind, format, m_workspace.coachTests(kind)),
                  format == PackageFormat::Icpc ? howToUpload() : QString());
}

void Exporter::saveNewFolder(const QString& title, const QString& stem, const FolderContents& contents,
                             const QString& advice) {
    const QString parent =
        QFileDialog::getExistingDirectory(m_window, title, m_workspace.settings().lastFolder.get());
    if (parent.isEmpty())
        return;
    // The ICPC format allows only small letters and digits in the folder's name.
    QString path = QDir(parent).filePath(stem);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QDir(parent).filePath(stem + QString::number(number));
    reportSaved(path, saveFolder(path, contents), advice);
}

void Exporter::savePdf(const QByteArray& pdf, QWidget* parent) {
    write(askForName(parent, Text::tr("Save the worksheet"), Text::tr("Worksheet"), Text::tr("PDF document"),
                     {"pdf"}),
          pdf);
}

QString Exporter::askForName(QWidget* parent, const QString& title, const QString& stem, const QString& type,
                             const QStringList& suffixes) {
    const QDir folder(m_workspace.settings().lastFolder.get());
    QFileDialog dialog(parent, title, folder.absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(type + " (*." + suffixes.front() + ')');
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(unusedName(folder, stem, suffixes.front()));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // The dialog takes whatever follows a dot for an extension, as in "class 7.2".
    QString path = dialog.selectedFiles().value(0);
    if (suffixes.contains(QFileInfo(path).suffix().toLower()))
        return path;
    path += '.' + dialog.defaultSuffix();
    QMessageBox box(QMessageBox::NoIcon, title,
                    Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return !QFile::exists(path) || box.exec() == QMessageBox::Yes ? path : QString();
}

bool Exporter::write(const QString& path, const QByteArray& bytes) {
    return !path.isEmpty() && reportSaved(path, saveFile(path, bytes));
}

bool Exporter::reportSaved(const QString& path, const std::optional<FileError>& error,
                           const QString& advice) {
    const QString shown = QDir::toNativeSeparators(path);
    if (error) {
        m_messages.warn({Text::tr("%1 was not saved, and any older file of that name is intact.").arg(shown) +
                         ' ' + describe(*error)});
        return false;
    }
    m_workspace.settings().lastFolder.set(QFileInfo(path).absolutePath());
    m_messages.showStatus((Text::tr("Saved %1.").arg(shown) + ' ' + advice).trimmed());
    return true;
}

} // namespace lineup::app
