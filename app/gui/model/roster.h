#pragma once

#include "gui/model/former_homework.h"
#include "gui/model/pupil_archive.h"
#include "gui/model/puzzle_maker.h"
#include "gui/model/trainer.h"

namespace lineup::app {

/// A pupil as the list names them, with their latest progress.
struct PupilRecord {
    Pupil listed;
    Progress progress;
};

/// The pupils, and who of them is at the computer. That pupil's progress is in the trainer and the makers.
class Roster : public QObject {
    Q_OBJECT

public:
    Roster(Trainer& trainer, PerKind<PuzzleMaker>& makers, FormerHomework formerHomework);

    /// With no archive, there are only the pupils who were added here.
    void setArchive(PupilArchive* archive) { m_archive = archive; }

    const Pupil& current() const { return m_identity.pupil; }
    /// Everybody but the guest, as saved at this moment, in the order of a class list. Where several have one
    /// name, all but the first have a number after it.
    QList<Pupil> pupils() const;
    /// Whom `pupils` lists under that name. An empty name is the guest's.
    std::optional<Pupil> find(const QString& name) const;
    /// The pupil's progress as it is in this window. Nothing if it was never opened here.
    std::optional<Progress> progressOf(const QUuid& pupil) const;
    /// The same, merged with what is saved at this moment.
    std::optional<Progress> latestProgressOf(const QUuid& pupil) const;
    /// Reads the file of each of these pupils.
    QList<PupilRecord> recordsOf(const QList<Pupil>& pupils) const;

    /// The trainer's attempts, numbered after one that an earlier bearer of this name has made here.
    QList<Round> attemptsToHandIn() const;
    /// The same for any pupil's attempt at a homework. `records` must include that pupil's namesakes.
    QList<Round> attemptsToHandIn(const Progress& progress, const Round& homework,
                                  const QList<PupilRecord>& records) const;

    /// Returns false if the pupil is forgotten, or cannot be read.
    bool choose(const QUuid& pupil);
    /// The same for one of `pupils`. A namesake keeps the number from that list, so that the window shows it.
    bool chooseListed(const Pupil& pupil);
    /// The same by name. A name that nobody has makes a new pupil.
    bool chooseOrAdd(const QString& name);
    /// Makes a new pupil, and chooses them. A name that is taken gets a number after it.
    void add(const QString& name);
    /// The guest becomes a new pupil, with all that they have done. Returns false if the name is empty or
    /// another pupil's.
    bool rename(const QString& name);
    /// Erases a pupil's name and progress. If they are at the computer, the guest takes their place.
    void forget(QUuid pupil);

    /// Merges in what other windows have saved for the current pupil.
    void catchUp();
    /// Merges in a copy of a pupil that another window has saved.
    void mergeSaved(const Progress& saved);
    /// Merges in a copy of a pupil from elsewhere, such as a file that the user has opened.
    void mergeCopy(const Progress& copy);

signals:
    /// Comes once, when a change is complete.
    void changed();
    /// This pupil may now differ from what is saved.
    void edited(const QUuid& pupil);
    /// The guest has become this new pupil.
    void guestNamed(const QUuid& pupil);
    /// Tells the user what another window has done to the current pupil.
    void notice(const QString& message);

private:
    std::optional<Progress> savedProgressOf(const QUuid& pupil) const;
    Progress currentProgress() const;
    /// After a merge with `saved`, keeps the current pupil where they are, unless their homework was erased.
    /// Tells them what has become of that homework.
    void keepPlace(Training& latest, const Training& saved);
    /// Keeps the current pupil's progress, and puts another's in its place.
    void switchTo(const Progress& progress);
    /// Puts the progress into the trainer and the makers, in place of what they hold.
    void setCurrentProgress(const Progress& progress);
    /// Replaces a pupil's progress, whether or not they are the current one.
    void setProgress(const Progress& progress);
    void onPartChanged();

    Trainer& m_trainer;
    PerKind<PuzzleMaker>& m_makers;
    FormerHomework m_formerHomework;
    PupilArchive* m_archive = nullptr;
    Identity m_identity;
    QMap<QUuid, Progress> m_others; ///< Those who were opened here, but for the current pupil.
    bool m_isLoading = false;
};

} // namespace lineup::app
