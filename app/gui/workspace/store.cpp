#include "gui/workspace/store.h"

#include "gui/workspace/merge.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

constexpr std::chrono::milliseconds saveDelay(250);
constexpr std::chrono::milliseconds retryDelay(3000);

bool holdSame(const Draft& a, const Draft& b) {
    return a.puzzle == b.puzzle && a.typed == b.typed;
}

} // namespace

Store::Store(const QString& folder, Workspace& workspace, Instance& instance)
    : m_folder(folder), m_workspace(workspace), m_instance(instance) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Store::save);
    connect(&instance, &Instance::deposed, this, &Store::save);
}

void Store::open() {
    m_work.saved = work();
    take(m_collection, findFile(m_folder.filePath(m_collection.name)));
    take(m_work, findFile(m_folder.filePath(m_work.name)));
    m_opened = true;
    for (const Kind kind : allKinds)
        connect(&m_workspace.document(kind), &Document::changed, this, [this] { touch(m_work.unsaved); });
    connect(&m_workspace, &Workspace::preferencesChanged, this, [this] { touch(m_work.unsaved); });
    connect(&m_workspace.trainer(), &Trainer::changed, this, [this] { touch(m_work.unsaved); });
    connect(&m_workspace.collection(), &Collection::changed, this, [this] { touch(m_collection.unsaved); });
    save();
}

void Store::flush() {
    settle();
    // Taking in one file's changes from another window can change the other file.
    constexpr int mostRounds = 3;
    for (int round = 0; round < mostRounds && (m_work.unsaved || m_collection.unsaved); ++round) {
        save();
        settle();
    }
}

void Store::takeOver() {
    m_instance.takeOver();
    save();
}

bool Store::hasUnsavedWork() const {
    return !areSame(m_workspace.collection().entries(), m_collection.saved) ||
           !std::ranges::equal(work().drafts, m_work.saved.drafts, holdSame);
}

template <typename Content>
std::optional<Store::Trouble> Store::take(File<Content>& file, const Found& found) {
    if (!found.fingerprint)
        return std::nullopt;
    const Loaded<Content> loaded = file.decode(found.bytes);
    if (const auto* content = std::get_if<Content>(&loaded)) {
        adopt(*content);
        file.saved = *content;
        file.seen = found.fingerprint;
        return std::nullopt;
    }
    const bool newer = std::get<Unusable>(loaded) == Unusable::Newer;
    const QString cause = (newer ? Text::tr("The saved file %1 is from a newer version of Lineup.")
                                 : Text::tr("The saved file %1 is damaged or cannot be read."))
                              .arg(file.name);
    const auto path = setAside(m_folder.filePath(file.name), newer ? "newer" : "damaged");
    file.unsaved = file.unsaved || !path;
    if (!path)
        return Trouble{cause};
    emit warned(cause + ' ' +
                Text::tr("It was set aside, unchanged, as %1.").arg(QDir::toNativeSeparators(*path)));
    return std::nullopt;
}

void Store::adopt(const Entries& theirs) {
    Collection& collection = m_workspace.collection();
    // Undoing an older step would take their puzzles out again.
    collection.history()->clear();
    collection.restore(merged(m_collection.saved, collection.entries(), theirs));
}

void Store::adopt(const SavedWork& theirs) {
    // Two pupils' progress cannot be merged, so theirs is taken only if there is no news here.
    const QJsonObject progress = toJson(m_workspace.trainer().progress());
    const QJsonObject before = toJson(m_work.saved.progress);
    if (progress == before)
        m_workspace.trainer().restore(theirs.progress);
    bool lost = progress != before && toJson(theirs.progress) != before;
    for (const Kind kind : allKinds) {
        Document& document = m_workspace.document(kind);
        const Draft& other = theirs.drafts[kind];
        if (holdSame(document.draft(), m_work.saved.drafts[kind])) {
            document.restore(other);
        } else if (!holdSame(other, m_work.saved.drafts[kind]) && !holdSame(other, document.draft())) {
            lost = lost || other.typed;
            if (other.puzzle &&
                !m_workspace.collection().append({makeEntry(Text::tr("From another window"), *other.puzzle)}))
                lost = true;
            emit warned(
                Text::tr("Another window changed the same tab. Its puzzle is now in the collection."));
        }
    }
    if (const auto path = lost ? setAside(m_folder.filePath(m_work.name), "other") : std::nullopt)
        emit warned(Text::tr("That window’s other work is in %1.").arg(QDir::toNativeSeparators(*path)));
    if (!m_opened)
        m_workspace.setPreferences(theirs.preferences);
}

SavedWork Store::work() const {
    return {PerKind<Draft>([this](Kind kind) { return m_workspace.document(kind).draft(); }),
            m_workspace.preferences(), m_workspace.trainer().progress()};
}

void Store::touch(bool& unsaved) {
    unsaved = true;
    // A running timer is left alone, so that work is saved during a long run of edits too.
    if (!m_delay.isActive() || m_delay.remainingTimeAsDuration() > 2 * saveDelay)
        m_delay.start(saveDelay);
}

/// While a write is under way, no other is queued behind it: `settle` comes back for the newest state.
void Store::save() {
    if (m_write.valid())
        return;
    m_delay.stop();
    m_folder.mkpath(".");
    if (const auto owner = m_instance.claim()) {
        // Once the lock is ours, both files need a look for what its owner has saved.
        m_work.unsaved = m_collection.unsaved = true;
        setTrouble(Trouble{.owner = owner});
        return;
    }
    if (std::exchange(m_collection.unsaved, false))
        m_collection.writing = m_workspace.collection().entries();
    if (std::exchange(m_work.unsaved, false))
        m_work.writing = work();
    if (!m_work.writing && !m_collection.writing)
        return;
    m_write = std::async(std::launch::async, [this, folder = m_folder.path()] {
        const auto write = [&](auto& file) {
            if (file.writing)
                file.written = replaceFile(folder + '/' + file.name, file.seen, encode(*file.writing));
        };
        write(m_collection);
        write(m_work);
        QMetaObject::invokeMethod(this, &Store::settle, Qt::QueuedConnection);
    });
}

template <typename Content>
std::optional<Store::Trouble> Store::finishWrite(File<Content>& file) {
    const std::optional<Content> content = std::exchange(file.writing, std::nullopt);
    const Written written = std::exchange(file.written, {});
    if (!content)
        return std::nullopt;
    if (const auto* fingerprint = std::get_if<Fingerprint>(&written)) {
        file.seen = *fingerprint;
        file.saved = *content;
        return std::nullopt;
    }
    file.unsaved = true;
    const auto* error = std::get_if<FileError>(&written);
    return error ? Trouble{error->detail} : take(file, std::get<Found>(written));
}

void Store::settle() {
    if (!m_write.valid())
        return;
    m_write.get();
    const auto trouble = finishWrite(m_collection);
    const auto other = finishWrite(m_work);
    setTrouble(trouble ? trouble : other);
}

void Store::setTrouble(const std::optional<Trouble>& trouble) {
    if (m_work.unsaved || m_collection.unsaved)
        m_delay.start(trouble ? retryDelay : saveDelay);
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

} // namespace lineup::app
