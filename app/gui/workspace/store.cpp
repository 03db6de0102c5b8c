#include "gui/workspace/store.h"

#include "io/files.h"
#include "presentation/text.h"

#include <QDateTime>

namespace lineup::app {

Store::Store(const QString& folder, Workspace& workspace) : m_folder(folder), m_workspace(workspace) {
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(250));
    connect(&m_delay, &QTimer::timeout, this, &Store::save);
}

Store::~Store() {
    flush();
}

void Store::load() {
    if (const auto work = loadFile(m_work, decodeWork)) {
        for (const Kind kind : allKinds)
            m_workspace.document(kind).restore(work->drafts[kind]);
        m_workspace.setPreferences(work->preferences);
    }
    if (const auto entries = loadFile(m_collection, decodeCollection))
        m_workspace.collection().restore(*entries);
}

void Store::startSaving(std::function<bool()> mayWrite) {
    m_mayWrite = std::move(mayWrite);
    for (const Kind kind : allKinds)
        connect(&m_workspace.document(kind), &Document::changed, this, [this] { touch(m_work); });
    connect(&m_workspace, &Workspace::preferencesChanged, this, [this] { touch(m_work); });
    connect(&m_workspace.collection(), &Collection::changed, this, [this] { touch(m_collection); });
}

void Store::flush() {
    m_delay.stop();
    save();
    m_writer.waitForDone();
}

template <typename Content>
std::optional<Content> Store::loadFile(File& file, Loaded<Content> (*decode)(const QByteArray&)) {
    QFile source(m_folder.filePath(file.name));
    if (!source.exists())
        return std::nullopt;
    const Loaded<Content> loaded = decode(source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray());
    source.close();
    if (const auto* content = std::get_if<Content>(&loaded))
        return *content;
    setAside(file, std::get<Unusable>(loaded));
    return std::nullopt;
}

void Store::setAside(File& file, Unusable why) {
    const QString stem = file.name.section('.', 0, 0) + (why == Unusable::Newer ? "-newer-" : "-damaged-") +
                         QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString name = stem + ".json";
    for (int copy = 2; m_folder.exists(name); ++copy)
        name = stem + '-' + QString::number(copy) + ".json";
    file.locked = !m_folder.rename(file.name, name);

    const QString cause = why == Unusable::Newer
                              ? Text::tr("The saved file %1 is from a newer version of Lineup.")
                              : Text::tr("The saved file %1 is damaged or cannot be read.");
    const QString outcome = file.locked
                                ? Text::tr("It stays untouched as %1, so changes to it will not be saved.")
                                : Text::tr("It was set aside, unchanged, as %1.");
    emit warned(cause.arg(file.name) + ' ' +
                outcome.arg(QDir::toNativeSeparators(m_folder.filePath(file.locked ? file.name : name))));
}

void Store::touch(File& file) {
    file.unsaved = !file.locked;
    // A running timer is left alone, so that work is saved during a long run of edits too.
    if (!m_delay.isActive())
        m_delay.start();
}

void Store::save() {
    if (m_collection.unsaved)
        write(m_collection, m_workspace.collection().entries());
    if (m_work.unsaved) {
        SavedWork work{.preferences = m_workspace.preferences()};
        for (const Kind kind : allKinds)
            work.drafts[kind] = m_workspace.document(kind).draft();
        write(m_work, work);
    }
}

template <typename Content>
void Store::write(File& file, const Content& content) {
    m_folder.mkpath(".");
    if (!m_mayWrite()) {
        noteFailure(file, Text::tr("another Lineup window is using it"));
        return;
    }
    file.unsaved = false;
    m_writer.start([this, &file, content, path = m_folder.filePath(file.name)] {
        if (const auto error = saveFile(path, encode(content)))
            QMetaObject::invokeMethod(this,
                                      [this, &file, detail = error->detail] { noteFailure(file, detail); });
    });
}

void Store::noteFailure(File& file, const QString& detail) {
    file.unsaved = true;
    if (!std::exchange(m_warnedOfFailure, true)) {
        emit warned(
            Text::tr(
                "Your work cannot be saved in %1 (%2). You can carry on, but export what you want to keep.")
                .arg(QDir::toNativeSeparators(m_folder.path()), detail));
    }
}

} // namespace lineup::app
