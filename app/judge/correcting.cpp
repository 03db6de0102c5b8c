#include "judge/correcting.h"

#include "judge/file_names.h"

namespace lineup::app {
namespace {

/// Whether an edit has kept at least half of a line, counting from both of its ends.
bool isEditOf(const QString& old, const QString& line) {
    const qsizetype sameStart = std::ranges::mismatch(old, line).in1 - old.begin();
    const qsizetype sameEnd =
        std::ranges::mismatch(old.rbegin(), old.rend(), line.rbegin(), line.rend()).in1 - old.rbegin();
    return !old.isEmpty() && 2 * (sameStart + sameEnd) >= old.size();
}

/// A cell's comments are edited as one text. A line that is kept or edited stays about its file. A new or
/// rewritten one is about the subject.
Comments editedComments(const Comments& earlier, const QString& text, const QString& subject) {
    Comments oldLines;
    for (const Comment& comment : earlier) {
        for (const QString& line : comment.text.split('\n'))
            oldLines << Comment{.text = line, .file = comment.file};
    }
    Comments edited;
    const QStringList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const auto same = std::ranges::find(std::as_const(oldLines), lines[index], &Comment::text);
        QString file = subject;
        if (same != oldLines.cend())
            file = same->file;
        else if (isEditOf(oldLines.value(index).text, lines[index]))
            file = oldLines.at(index).file;
        if (!edited.isEmpty() && edited.back().file == file)
            edited.back().text += '\n' + lines[index];
        else
            edited << Comment{.text = lines[index], .file = file};
    }
    return edited;
}

/// The coach has said which files in this one's folder belong together, whatever their row is called later.
void settleFolderOf(const ClassFile& file, Corrections& corrections) {
    corrections.settledDoubts.insert(FolderDoubt::idOfWholeFolder(file), true);
}

} // namespace

Corrections Correcting::renamed(const QUuid& pupil, const QString& name) const {
    const PupilRow* row = m_sheet.rowOf(pupil);
    if (!row || name.simplified().isEmpty() || name.simplified() == row->pupil.name)
        return m_corrections;
    Corrections corrections = m_corrections;
    pinWhole(*row, corrections);
    corrections.names.insert(pupil, name.simplified());
    return corrections;
}

Corrections Correcting::merged(const QList<QUuid>& pupils, const QString& name) const {
    const auto isCounted = [this](const QUuid& pupil) {
        const PupilRow* row = m_sheet.rowOf(pupil);
        return row && !row->isLeftOut;
    };
    if (pupils.size() < 2 || !std::ranges::all_of(pupils, isCounted) || pupils.count(pupils.front()) > 1)
        return m_corrections;
    const QUuid kept = pupils.front();
    Corrections corrections = m_corrections;
    pinWhole(*m_sheet.rowOf(kept), corrections);
    if (!name.simplified().isEmpty())
        corrections.names.insert(kept, name.simplified());
    corrections.merges.remove(kept);
    for (const QUuid& other : pupils.mid(1)) {
        pinWhole(*m_sheet.rowOf(other), corrections);
        for (const QUuid& earlier : corrections.merges.keys(other) + QList{other})
            corrections.merges.insert(earlier, kept);
        for (const int index : m_sheet.rowOf(other)->files)
            corrections.owners.insert(m_sheet.files[index].submission.name, kept);
        for (const Kind problem : allKinds)
            corrections.moveMark({other, problem}, {kept, problem});
    }
    return corrections;
}

Corrections Correcting::split(const QUuid& pupil, const QStringList& files, const Pupil& receiver) const {
    const PupilRow* row = m_sheet.rowOf(pupil);
    if (!row || files.isEmpty() || files.size() >= row->files.size() || receiver.name.isEmpty() ||
        receiver.id == pupil)
        return m_corrections;
    Corrections corrections = m_corrections;
    pinWhole(*row, corrections);
    corrections.names.insert(receiver.id, receiver.name);
    corrections.settledDoubts.insert(Doubt::idOf({row->pupil, receiver}), true);
    for (const int index : row->files) {
        const ClassFile& file = m_sheet.files[index];
        const bool isGivenAway = files.contains(file.submission.name);
        corrections.owners.insert(file.submission.name, isGivenAway ? receiver.id : pupil);
        if (isGivenAway)
            settleFolderOf(file, corrections);
    }
    return withMarksFollowingFiles(corrections, pupil);
}

Corrections Correcting::withFolderShared(const FolderDoubt& doubt) const {
    Corrections corrections = m_corrections;
    corrections.sharedFolders.insert(doubt.folder, true);
    for (const ClassFile& file : m_sheet.files) {
        if (file.owner && file.owner->isSuspect && file.owner->folder == doubt.folder &&
            file.owner->pupil.id == doubt.pupil.id) {
            corrections.owners.remove(file.submission.name);
            corrections.pinnedOwners.remove(file.submission.name);
        }
    }
    return withMarksFollowingFiles(corrections, doubt.pupil.id);
}

Corrections Correcting::keptTogether(const FolderDoubt& doubt) const {
    const PupilRow* row = m_sheet.rowOf(doubt.pupil.id);
    if (!row)
        return m_corrections;
    Corrections corrections = withRowPinned(*row);
    corrections.settledDoubts.insert(doubt.id, true);
    for (const int index : row->files) {
        if (m_sheet.files[index].owner->folder == doubt.folder)
            settleFolderOf(m_sheet.files[index], corrections);
    }
    return corrections;
}

Corrections Correcting::keptApart(const Doubt& doubt) const {
    Corrections corrections = m_corrections;
    corrections.settledDoubts.insert(doubt.id, true);
    for (const Pupil& pupil : doubt.pupils) {
        if (const PupilRow* row = m_sheet.rowOf(pupil.id))
            pin(*row, corrections);
    }
    return corrections;
}

Corrections Correcting::withLeftOut(const QUuid& pupil, bool isLeftOut) const {
    const PupilRow* row = m_sheet.rowOf(pupil);
    if (!row || row->isLeftOut == isLeftOut)
        return m_corrections;
    Corrections corrections = withRowPinned(*row);
    if (isLeftOut)
        corrections.leftOut.insert(pupil, true);
    else
        corrections.leftOut.remove(pupil);
    return corrections;
}

Corrections Correcting::withMovedFilesFollowed() const {
    Corrections corrections = m_corrections;
    for (const ClassFile& file : m_sheet.files) {
        if (!file.owner || file.owner->formerPath.isEmpty())
            continue;
        const Submission& moved = file.submission;
        // The path of a replaced file is another's now.
        if (m_corrections.seenDigests.value(file.owner->formerPath) == moved.digest)
            corrections.renameFile(file.owner->formerPath, moved.name);
        // An earlier version that this file has replaced in its own row is no loss.
        corrections.lostFiles.removeIf([&](const auto& lost) {
            return LostFile::fromKey(lost.key()).name == file.owner->formerPath &&
                   rowAfterMerges(lost.value(), m_corrections.merges) == file.owner->pupil.id;
        });
        corrections.seenDigests.insert(moved.name, moved.digest);
        corrections.pinnedOwners.insert(moved.name, file.owner->pupil.id);
    }
    return corrections;
}

Corrections Correcting::withProblem(const QString& fileName, std::optional<Kind> problem) const {
    const auto file =
        std::ranges::find(m_sheet.files, fileName, [](const ClassFile& one) { return one.submission.name; });
    const PupilRow* row =
        file != m_sheet.files.end() && file->owner ? m_sheet.rowOf(file->owner->pupil.id) : nullptr;
    if (!row)
        return m_corrections;
    const std::optional<Kind> found =
        file->task.chosen ? m_corrections.problems.value(fileName).inPlaceOf : file->problem;
    Corrections corrections = m_corrections;
    corrections.problems.remove(fileName);
    if (problem)
        corrections.problems.insert(
            fileName, {.problem = *problem, .digest = file->submission.digest, .inPlaceOf = found});

    const std::optional<Kind> from = file->problem;
    const std::optional<Kind> to = problem ? problem : found;
    if (from && to && from != to)
        corrections.moveMarkOn(fileName, {row->pupil.id, *from}, {row->pupil.id, *to});
    return corrections;
}

Corrections Correcting::withTry(const MarkPlace& place, const std::optional<QString>& file) const {
    const PupilRow* row = m_sheet.rowOf(place.pupil);
    if (!row)
        return m_corrections;
    Corrections corrections = withRowPinned(*row);
    corrections.tries.remove(place);
    if (file)
        corrections.tries.insert(place, {.file = *file, .work = row->marks[place.problem].work});
    return corrections;
}

Corrections Correcting::withScore(const MarkPlace& place, std::optional<int> points,
                                  const QString& shownFile) const {
    const PupilRow* row = m_sheet.rowOf(place.pupil);
    if (!row || points.value_or(0) < 0 || points.value_or(0) > m_sheet.maxima[place.problem])
        return m_corrections;
    if (!points)
        return withHandMarks(place, {});
    const HandMark mark{.points = *points,
                        .file = subjectIn(*row, place.problem, shownFile),
                        .problem = place.problem,
                        .maximum = m_sheet.maxima[place.problem],
                        .work = row->marks[place.problem].work};
    return withHandMarks(place, {mark});
}

Corrections Correcting::withHandMarks(const MarkPlace& place, const HandMarks& marks) const {
    const PupilRow* row = m_sheet.rowOf(place.pupil);
    if (!row)
        return m_corrections;
    Corrections corrections = withRowPinned(*row);
    corrections.scores.remove(place);
    if (!marks.isEmpty())
        corrections.scores.insert(place, marks);
    return corrections;
}

Corrections Correcting::withComment(const MarkPlace& place, const QString& text,
                                    const QString& shownFile) const {
    const PupilRow* row = m_sheet.rowOf(place.pupil);
    if (!row)
        return m_corrections;
    Corrections corrections = withRowPinned(*row);
    const Comments earlier = corrections.comments.take(place);
    if (text.isEmpty())
        return corrections;
    corrections.comments.insert(place,
                                editedComments(earlier, text, subjectIn(*row, place.problem, shownFile)));
    return corrections;
}

Corrections Correcting::withRowPinned(const PupilRow& row) const {
    Corrections corrections = m_corrections;
    pin(row, corrections);
    return corrections;
}

void Correcting::pin(const PupilRow& row, Corrections& corrections) const {
    corrections.pinnedNames.insert(row.pupil.id, row.pupil.name);
    for (const int index : row.files) {
        if (!isAskedAbout(m_sheet.files[index], corrections))
            pinFile(m_sheet.files[index], row.pupil.id, corrections);
    }
}

void Correcting::pinWhole(const PupilRow& row, Corrections& corrections) const {
    corrections.pinnedNames.insert(row.pupil.id, row.pupil.name);
    for (const int index : row.files)
        pinFile(m_sheet.files[index], row.pupil.id, corrections);
}

void Correcting::pinFile(const ClassFile& file, const QUuid& pupil, Corrections& corrections) const {
    const QString& name = file.submission.name;
    if (file.owner->formerOwner) {
        corrections.owners.remove(name);
        const LostFile lost{.name = name, .digest = m_corrections.seenDigests.value(name)};
        corrections.lostFiles.insert(lost.key(), *file.owner->formerOwner);
    }
    corrections.seenDigests.insert(name, file.submission.digest);
    // Grading may yet show that a folder holds several pupils.
    if (file.state != ClassFile::State::Waiting || file.owner->isNameless)
        corrections.pinnedOwners.insert(name, pupil);
}

bool Correcting::isAskedAbout(const ClassFile& file, const Corrections& corrections) const {
    return std::ranges::any_of(file.owner->possibleOwners, [&](const QUuid& id) {
        const PupilRow* other = m_sheet.rowOf(id);
        return other && id != file.owner->pupil.id &&
               !corrections.settledDoubts.contains(Doubt::idOf({other->pupil, file.owner->pupil}));
    });
}

Corrections Correcting::withMarksFollowingFiles(Corrections corrections, const QUuid& pupil) const {
    Gradebook book = m_book;
    book.decisions.corrections = corrections;
    const Marksheet next = Marksheet::of(book);
    for (const ClassFile& file : next.files) {
        const PupilRow* row = file.owner ? next.rowOf(file.owner->pupil.id) : nullptr;
        if (!row || row->pupil.id == pupil)
            continue;
        const Corrections before = corrections;
        for (const Kind problem : allKinds)
            corrections.moveMarkOn(file.submission.name, {pupil, problem}, {row->pupil.id, problem});
        if (corrections != before)
            pinWhole(*row, corrections);
    }
    return corrections;
}

/// A cell with no files takes any of the pupil's, so that its mark still follows the pupil.
QString Correcting::subjectIn(const PupilRow& row, Kind problem, const QString& shownFile) const {
    if (!shownFile.isEmpty())
        return shownFile;
    const QList<int> files = row.marks[problem].files + row.files;
    return files.isEmpty() ? QString() : m_sheet.files[files.front()].submission.name;
}

QString commonNameOf(const QList<Pupil>& pupils) {
    const auto named = std::ranges::find_if_not(pupils, isNamelessRow, &Pupil::name);
    if (named != pupils.begin() && named != pupils.end())
        return named->name;
    if (pupils.front().name.startsWith(pupils.back().name + " ("))
        return pupils.back().name;
    for (const LetteredName& form : letteredFormsOf(pupils.front().name)) {
        const auto hasIt = [&](const Pupil& pupil) {
            return pupil.name.contains(form.rest, Qt::CaseInsensitive);
        };
        if (!form.rest.isEmpty() && std::ranges::all_of(pupils, hasIt))
            return form.rest;
    }
    return pupils.front().name;
}

} // namespace lineup::app
