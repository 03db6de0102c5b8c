#include "gui/model/roster.h"

#include "gui/model/progress_merge.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// Makes each name unique, as in "Anna", "Anna (2)". Whoever had a name first keeps it as it is.
QList<Pupil> withNamesakesNumbered(QList<Identity> identities) {
    std::ranges::sort(identities, [](const Identity& a, const Identity& b) {
        return a.stamp != b.stamp ? a.stamp < b.stamp : a.pupil.id < b.pupil.id;
    });
    QList<Pupil> numbered;
    QSet<QString> takenNames;
    for (const Identity& identity : std::as_const(identities)) {
        Pupil pupil = identity.pupil;
        for (int number = 2; takenNames.contains(pupil.name); ++number)
            pupil.name = withNamesakeNumber(identity.pupil.name, number);
        takenNames << pupil.name;
        numbered << pupil;
    }
    return numbered;
}

Identity newIdentity(const QString& name) {
    return {.pupil = Pupil::create(name), .stamp = stampAfter(0)};
}

/// Whether these are two pupils with one first name.
bool areNamesakes(const Pupil& a, const Pupil& b) {
    const auto firstNameOf = [](const Pupil& one) { return comparableName(one.name).section(' ', 0, 0); };
    return a.id != b.id && firstNameOf(a) == firstNameOf(b);
}

QStringList namesakesWhoBegan(const Pupil& pupil, const Round& homework, const QList<PupilRecord>& records) {
    QStringList names;
    for (const PupilRecord& other : records) {
        if (other.listed.isGuest() || !areNamesakes(other.listed, pupil))
            continue;
        if (std::ranges::any_of(other.progress.training.everyAttemptAt(homework), &Round::hasShownAnswers))
            names << other.listed.name;
    }
    return names;
}

} // namespace

Roster::Roster(Trainer& trainer, PerKind<PuzzleMaker>& makers, FormerHomework formerHomework)
    : m_trainer(trainer), m_makers(makers), m_formerHomework(formerHomework) {
    connect(&trainer, &Trainer::changed, this, &Roster::onPartChanged);
    connect(&trainer, &Trainer::homeworkStarted, this, [this] { emit edited(current().id); });
    for (const PuzzleMaker& maker : makers)
        connect(&maker, &PuzzleMaker::changed, this, &Roster::onPartChanged);
}

QList<Pupil> Roster::pupils() const {
    QList<Identity> copies{m_identity};
    for (const Progress& other : m_others)
        copies << other.identity;
    if (m_archive)
        copies << m_archive->identities();
    QMap<QUuid, Identity> byId;
    for (const Identity& copy : std::as_const(copies))
        byId.insert(copy.pupil.id, merged(byId.value(copy.pupil.id, copy), copy));

    QList<Identity> present = byId.values();
    present.removeIf([](const Identity& one) { return one.isForgotten || one.pupil.isGuest(); });
    QList<Pupil> listed = withNamesakesNumbered(present);
    std::ranges::sort(listed, ClassListOrder());
    return listed;
}

std::optional<Pupil> Roster::find(const QString& name) const {
    return pupilCalled(name, pupils() << Pupil());
}

std::optional<Progress> Roster::progressOf(const QUuid& pupil) const {
    if (pupil == current().id)
        return currentProgress();
    return m_others.contains(pupil) ? std::optional(m_others.value(pupil)) : std::nullopt;
}

std::optional<Progress> Roster::latestProgressOf(const QUuid& pupil) const {
    const std::optional<Progress> ours = progressOf(pupil);
    const std::optional<Progress> saved = savedProgressOf(pupil);
    if (ours && saved)
        return merged(*ours, *saved);
    return ours ? ours : saved;
}

QList<PupilRecord> Roster::recordsOf(const QList<Pupil>& pupils) const {
    QList<PupilRecord> records;
    for (const Pupil& pupil : pupils)
        records << PupilRecord{.listed = pupil, .progress = latestProgressOf(pupil.id).value_or(Progress())};
    return records;
}

QList<Round> Roster::attemptsToHandIn() const {
    QList<Pupil> namesakes = pupils();
    namesakes.removeIf([this](const Pupil& other) { return !areNamesakes(other, current()); });
    return attemptsToHandIn(currentProgress(), m_trainer.round(), recordsOf(namesakes));
}

QList<Round> Roster::attemptsToHandIn(const Progress& progress, const Round& homework,
                                      const QList<PupilRecord>& records) const {
    const Pupil& pupil = progress.pupil();
    // Where nobody else uses the computer, this pupil was the guest, who has no name.
    const bool hasFormerAttempt =
        m_formerHomework.hasNamesakeOf(pupil, homework) ||
        (m_formerHomework.hasNamesakeOf({.id = pupil.id}, homework) && pupils().size() == 1);
    QList<Round> attempts = progress.training.attemptsToHandIn(homework);
    const QStringList namesakes = namesakesWhoBegan(pupil, homework, records);
    for (Round& attempt : attempts) {
        attempt.namesakes = namesakes;
        if (hasFormerAttempt)
            ++attempt.attempt;
    }
    return attempts;
}

bool Roster::choose(const QUuid& pupil) {
    const std::optional<Progress> progress = latestProgressOf(pupil);
    if (!progress || progress->identity.isForgotten)
        return false;
    switchTo(*progress);
    return true;
}

bool Roster::chooseListed(const Pupil& pupil) {
    if (!choose(pupil.id))
        return false;
    const bool isNumbered = pupil.name.startsWith(current().name + " (");
    if (isNumbered)
        rename(pupil.name);
    return true;
}

bool Roster::chooseOrAdd(const QString& name) {
    if (const std::optional<Pupil> known = find(name))
        return chooseListed(*known);
    add(name);
    return true;
}

void Roster::add(const QString& name) {
    const QList<Pupil> others = pupils();
    QString freeName = name.simplified();
    const auto hasIt = [&](const Pupil& other) { return other.isCalled(freeName); };
    for (int number = 2; std::ranges::any_of(others, hasIt); ++number)
        freeName = withNamesakeNumber(name.simplified(), number);
    Progress progress{.identity = newIdentity(freeName)};
    progress.training.place.value.kind = m_trainer.kind();
    switchTo(progress);
}

bool Roster::rename(const QString& name) {
    const std::optional<Pupil> holder = find(name);
    if (holder && (holder->isGuest() || holder->id != current().id))
        return false;
    if (current().isGuest()) {
        m_identity = newIdentity(name);
        m_others.insert(Pupil::guestId, Progress());
        emit guestNamed(current().id);
    } else {
        // A number after the name only tells a namesake apart, who has the name itself already.
        if (!name.startsWith(current().name + " ("))
            m_formerHomework.add(currentProgress());
        m_identity.pupil.name = name.simplified();
        m_identity.stamp = stampAfter(m_identity.stamp);
    }
    onPartChanged();
    return true;
}

void Roster::forget(QUuid pupil) {
    m_formerHomework.add(latestProgressOf(pupil).value_or(Progress()));
    if (pupil != Pupil::guestId) {
        setProgress({.identity = Identity::forgotten(pupil)});
        return;
    }
    Progress fresh;
    fresh.training.place.value.kind = m_trainer.kind();
    setProgress(fresh);
}

void Roster::catchUp() {
    if (const std::optional<Progress> saved = savedProgressOf(current().id))
        mergeSaved(*saved);
}

void Roster::mergeSaved(const Progress& saved) {
    const std::optional<Progress> ours = progressOf(saved.pupil().id);
    if (!ours)
        return;
    Progress latest = merged(*ours, saved);
    if (saved.pupil().id != current().id) {
        m_others.insert(saved.pupil().id, latest);
        return;
    }
    if (latest.identity.isForgotten)
        emit notice(
            Text::tr("%1 was forgotten on another computer. You are now the Guest.").arg(current().name));
    else if (m_trainer.hasBegun())
        keepPlace(latest.training, saved.training);
    if (latest != *ours)
        setProgress(latest);
}

void Roster::mergeCopy(const Progress& copy) {
    const std::optional<Progress> known = latestProgressOf(copy.pupil().id);
    setProgress(known ? merged(copy, *known) : copy);
}

std::optional<Progress> Roster::savedProgressOf(const QUuid& pupil) const {
    const bool mayBeSaved = m_archive && pupil != Pupil::guestId;
    return mayBeSaved ? m_archive->load(pupil) : std::nullopt;
}

Progress Roster::currentProgress() const {
    return {.identity = m_identity,
            .training = m_trainer.training(),
            .making = PerKind<Making>([this](Kind kind) { return m_makers[kind].making(); })};
}

void Roster::keepPlace(Training& latest, const Training& saved) {
    const Stamped<Place> place = withConflictsApart(m_trainer.training(), saved).place;
    const bool isOnHomework = m_trainer.isOnHomework();
    if (isOnHomework && latest.rounds.value(place.value.round).isErased) {
        emit notice(Text::tr("This homework was removed on another computer."));
        return;
    }
    latest.place = place;
    if (isOnHomework && place.value.round != m_trainer.round().id)
        emit notice(Text::tr("This homework was also done on another computer. Both attempts are kept: the "
                             "other one is in the menu under your name."));
}

void Roster::switchTo(const Progress& progress) {
    m_others.insert(current().id, currentProgress());
    m_others.remove(progress.pupil().id);
    setCurrentProgress(progress);
}

void Roster::setCurrentProgress(const Progress& progress) {
    m_isLoading = true;
    m_identity = progress.identity;
    m_trainer.restore(progress.training);
    for (const Kind kind : allKinds)
        m_makers[kind].restore(progress.making[kind]);
    m_isLoading = false;
    onPartChanged();
}

void Roster::setProgress(const Progress& progress) {
    const QUuid id = progress.pupil().id;
    if (id == current().id && !progress.identity.isForgotten) {
        setCurrentProgress(progress);
        return;
    }
    if (id == current().id)
        switchTo(m_others.value(Pupil::guestId));
    m_others.insert(id, progress);
    emit edited(id);
}

void Roster::onPartChanged() {
    if (m_isLoading)
        return;
    emit edited(current().id);
    emit changed();
}

} // namespace lineup::app
