#include "gui/storage/store.h"

#include "gui/storage/merge.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

constexpr std::chrono::milliseconds saveDelay(250);
constexpr std::chrono::milliseconds retryDelay(3000);

} // namespace

Store::Store(const QString& folder, Workspace& workspace) : m_folder(folder), m_workspace(workspace) {
    connect(&m_delay, &QTimer::timeout, this, &Store::startWriting);
}

void Store::open() {
    const Workspace::Change change(m_workspace);
    m_work.saved = currentWork();
    load(m_collection, readSavedFile(m_collection.path));
    load(m_work, readSavedFile(m_work.path));
    // Only at launch: later, another window's tab and settings must not disturb this one.
    m_workspace.setKind(m_work.saved.tab);
    loadSettings(m_workspace.settings(), m_work.saved.settings);
    watchWorkspace();
    startWriting();
}

void Store::flush() {
    m_writer.wait();
    // A write can find another window's changes. Merging them can then make either file dirty again.
    constexpr int maxRounds = 3;
    for (int round = 0; round < maxRounds && (m_work.dirty || m_collection.dirty); ++round) {
        m_otherIsBusy = {};
        startWriting();
        m_writer.wait();
    }
}

bool Store::hasUnsavedWork() const {
    const auto hasChanged = [this](Kind kind) {
        return !areSame(m_workspace.document(kind).draft(), m_work.saved.drafts[kind]);
    };
    return !areSame(m_workspace.collection().entries(), m_collection.saved) ||
           std::ranges::any_of(allKinds, hasChanged);
}

/// Merges the file into the workspace. A file that cannot be used is renamed, and never overwritten.
template <typename Content>
std::optional<QString> Store::load(File<Content>& file, const FileOnDisk& onDisk) {
    if (!onDisk.fingerprint)
        return std::nullopt;
    const Loaded<Content> loaded = file.decode(onDisk.bytes);
    if (const auto* content = std::get_if<Content>(&loaded)) {
        merge(*content);
        file.saved = *content;
        file.fingerprint = onDisk.fingerprint;
        return std::nullopt;
    }
    const bool newer = std::get<LoadError>(loaded) == LoadError::Newer;
    QString cause = (newer ? Text::tr("The saved file %1 is from a newer version of Lineup.")
                           : Text::tr("The saved file %1 is damaged or cannot be read."))
                        .arg(QFileInfo(file.path).fileName());
    const auto backup = renameToBackup(file.path, newer ? "newer" : "damaged");
    if (!backup) {
        file.dirty = true;
        return cause;
    }
    emit warning(cause + ' ' +
                 Text::tr("It was renamed to %1, and its content is unchanged.")
                     .arg(QDir::toNativeSeparators(*backup)));
    return std::nullopt;
}

void Store::merge(const Entries& theirs) {
    Collection& collection = m_workspace.collection();
    // Undoing an older step would remove their puzzles again.
    collection.history()->clear();
    collection.setWithoutUndo(merged(m_collection.saved, collection.entries(), theirs));
}

void Store::merge(const SavedWork& theirs) {
    const MergeResult result = mergeInto(m_workspace, m_work.saved, theirs);
    if (result.tabConflict)
        emit warning(Text::tr("Another window changed the same tab. Its puzzle is now in the collection."));
    if (const auto backup = result.incomplete ? renameToBackup(m_work.path, "other") : std::nullopt)
        emit warning(Text::tr("The rest of that window’s work is in the file %1.")
                         .arg(QDir::toNativeSeparators(*backup)));
}

SavedWork Store::currentWork() const {
    return {PerKind<Draft>([this](Kind kind) { return m_workspace.document(kind).draft(); }),
            m_workspace.tab(), m_workspace.trainer().pupils(), toJson(m_workspace.settings())};
}

void Store::watchWorkspace() {
    const auto markWorkDirty = [this] { markDirty(m_work.dirty); };
    for (const Kind kind : allKinds)
        connect(&m_workspace.document(kind), &Document::changed, this, markWorkDirty);
    for (const SettingBase* setting : m_workspace.settings().findChildren<SettingBase*>())
        connect(setting, &SettingBase::changed, this, markWorkDirty);
    connect(&m_workspace.trainer(), &Trainer::changed, this, markWorkDirty);
    connect(&m_workspace.collection(), &Collection::changed, this, [this] { markDirty(m_collection.dirty); });
    connect(&m_workspace, &Workspace::changed, this, [this, tab = m_workspace.tab()]() mutable {
        if (std::exchange(tab, m_workspace.tab()) != m_workspace.tab())
            markDirty(m_work.dirty);
    });
}

void Store::markDirty(bool& dirty) {
    dirty = true;
    // A running timer is not restarted, so that work is saved during a long run of edits too.
    if (!m_delay.isActive() || m_delay.remainingTimeAsDuration() > 2 * saveDelay)
        m_delay.start(saveDelay);
}

/// During a write it does nothing, and leaves the timer running to try again.
void Store::startWriting() {
    if (m_writer.isRunning())
        return;
    m_delay.stop();
    m_folder.mkpath(".");
    if (std::exchange(m_collection.dirty, false))
        m_collection.beingWritten = m_workspace.collection().entries();
    if (std::exchange(m_work.dirty, false))
        m_work.beingWritten = currentWork();
    if (!m_work.beingWritten && !m_collection.beingWritten)
        return;
    m_writer.start([this, collection = m_collection, work = m_work] {
        const auto write = [](const auto& file) {
            return file.beingWritten
                       ? replaceIfUnchanged(file.path, file.fingerprint, encode(*file.beingWritten))
                       : WriteResult();
        };
        m_writer.post(
            [this, first = write(collection), second = write(work)] { finishWriting(first, second); });
    });
}

/// It schedules another attempt if anything is still unsaved.
void Store::finishWriting(const WriteResult& collection, const WriteResult& work) {
    const auto collectionError = finishWriting(m_collection, collection);
    const auto workError = finishWriting(m_work, work);
    const auto error = collectionError ? collectionError : workError;
    if (m_work.dirty || m_collection.dirty)
        m_delay.start(error ? retryDelay : saveDelay);
    if (std::exchange(m_error, error) != error)
        emit errorChanged();
}

template <typename Content>
std::optional<QString> Store::finishWriting(File<Content>& file, const WriteResult& result) {
    const std::optional<Content> content = std::exchange(file.beingWritten, std::nullopt);
    if (!content)
        return std::nullopt;
    if (const auto* fingerprint = std::get_if<Fingerprint>(&result)) {
        file.fingerprint = *fingerprint;
        file.saved = *content;
        return std::nullopt;
    }
    file.dirty = true;
    if (const auto* error = std::get_if<FileError>(&result))
        return error->detail;
    // While another window keeps saving, merging each of its saves would disturb both. So this one waits.
    const auto& found = std::get<FileOnDisk>(result);
    const bool mustWait = file.path == m_work.path && !m_otherIsBusy.hasExpired();
    if (file.path == m_work.path && std::exchange(m_othersWork, found.fingerprint) != found.fingerprint)
        m_otherIsBusy.setRemainingTime(std::chrono::seconds(90));
    return mustWait ? Text::tr("another window is saving there") : load(file, found);
}

} // namespace lineup::app
