#include "gui/model/classes.h"

#include "io/digest.h"
#include "io/reading.h"
#include "presentation/text.h"

#include <QDir>

namespace lineup::app {
namespace {

QString fullPathOf(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    return real.isEmpty() ? QDir(folder).absolutePath() : real;
}

/// Whether most of the class's files are in that folder, under the same names and unchanged.
bool hasMovedTo(const QString& folder, const Gradebook& book) {
    const auto isThere = [&](const Submission& file) {
        const QString path = QDir(folder).filePath(file.name);
        return QFileInfo(path).isFile() && digestOf(readBytes(path)) == file.digest;
    };
    return 2 * std::ranges::count_if(book.found.files, isThere) > book.found.files.size();
}

} // namespace

QList<ListedClass> Classes::list() const {
    QList<ListedClass> listed;
    if (hasOpenClass())
        listed << ListedClass{m_book.id, m_book.folder};
    for (const Gradebook& other : m_others)
        listed << ListedClass{other.id, other.folder};
    for (const ListedClass& saved : m_archive ? m_archive->list() : QList<ListedClass>()) {
        if (std::ranges::count(listed, saved.id, &ListedClass::id) == 0)
            listed << saved;
    }
    return listed;
}

void Classes::open(const QUuid& id) {
    if (const std::optional<Gradebook> book = knownBookOf(id))
        switchTo(*book);
}

void Classes::openFolder(const QString& folder) {
    const QString path = fullPathOf(folder);
    const QList<ListedClass> listed = list();
    if (const auto known = std::ranges::find(listed, path, &ListedClass::folder); known != listed.end()) {
        open(known->id);
        return;
    }
    for (const ListedClass& other : listed) {
        const std::optional<Gradebook> book =
            QFileInfo::exists(other.folder) ? std::nullopt : knownBookOf(other.id);
        if (book && hasMovedTo(path, *book)) {
            switchTo(*book);
            setFolder(path);
            return;
        }
    }
    // Two computers that open one new folder get one class. A class that has moved may have this id already.
    QUuid id = idDerivedFrom("class " + path);
    while (std::ranges::count(listed, id, &ListedClass::id) > 0)
        id = idDerivedFrom(id.toString());
    switchTo({.id = id, .folder = path});
}

void Classes::openLast() {
    if (!hasOpenClass())
        open(QUuid::fromString(m_openClass.get()));
}

void Classes::setFolder(const QString& folder) {
    if (!hasOpenClass())
        return;
    emit aboutToSwitch();
    Gradebook book = m_book;
    book.folder = fullPathOf(folder);
    book.foundAt = QDateTime::currentDateTimeUtc();
    setBook(book);
    emit opened();
}

void Classes::setFound(const Submissions& found) {
    if (!hasOpenClass() || found == m_book.found)
        return;
    Gradebook book = m_book;
    book.found = found;
    book.foundAt = QDateTime::currentDateTimeUtc();
    const Marksheet sheet = Marksheet::of(book);
    const Corrections followed = Correcting(book, sheet).withMovedFilesFollowed();
    if (followed == book.decisions.corrections) {
        setOpenBook(book, sheet);
        return;
    }
    // This is no undo step, since Undo cannot move the files back.
    book.decide({.rules = book.decisions.rules, .corrections = followed});
    setBook(book);
}

void Classes::addGrades(const Grades& grades) {
    if (!hasOpenClass() || grades.isEmpty())
        return;
    Gradebook book = m_book;
    book.addGrades(grades);
    setBook(book);
}

void Classes::correct(const Corrections& corrections, const QString& label, Gesture gesture) {
    decide({.rules = m_book.decisions.rules, .corrections = corrections}, label, gesture);
}

void Classes::setRules(const GradingRules& rules) {
    decide({.rules = rules, .corrections = m_book.decisions.corrections},
           Text::tr("changing the limits and tests"), Gesture::None);
}

void Classes::select(const ClassSelection& selection) {
    if (selection == m_selection || !m_sheet.rowOf(selection.pupil))
        return;
    m_selection = selection;
    emit changed();
}

QList<int> Classes::selectedFiles() const {
    const PupilRow* row = selectedRow();
    if (!row)
        return {};
    if (m_selection.problem)
        return row->marks[*m_selection.problem].files + row->unplaced;
    QList<int> files = row->files;
    files.removeIf([row](int index) { return row->unplaced.contains(index); });
    return row->unplaced + files;
}

std::optional<int> Classes::selectedFile() const {
    const QList<int> files = selectedFiles();
    for (const int index : files) {
        if (m_sheet.files[index].submission.name == m_selection.file)
            return index;
    }
    return files.isEmpty() ? std::nullopt : std::optional(files.front());
}

std::optional<Gradebook> Classes::bookOf(const QUuid& id) const {
    if (hasOpenClass() && id == m_book.id)
        return m_book;
    return m_others.contains(id) ? std::optional(m_others.value(id)) : std::nullopt;
}

void Classes::mergeSaved(const Gradebook& base, const Gradebook& saved) {
    const std::optional<Gradebook> ours = bookOf(saved.id);
    if (!ours)
        return;
    // The next key then starts a new undo step. Joined to the last one, it would undo their decisions too.
    m_history.setClean();
    setBook(merged(base, *ours, saved));
}

void Classes::mergeCopy(const Gradebook& copy) {
    const std::optional<Gradebook> known = knownBookOf(copy.id);
    setBook(known ? mergedWithCopy(*known, copy) : copy);
}

std::optional<Gradebook> Classes::knownBookOf(const QUuid& id) const {
    if (std::optional<Gradebook> book = bookOf(id))
        return book;
    return m_archive && !id.isNull() ? m_archive->load(id) : std::nullopt;
}

void Classes::switchTo(const Gradebook& book) {
    if (book.id != m_book.id) {
        emit aboutToSwitch();
        if (hasOpenClass())
            m_others.insert(m_book.id, m_book);
        m_others.remove(book.id);
        m_book = book;
        m_sheet = Marksheet::of(book);
        m_selection = {};
        m_history.clear();
        m_openClass.set(book.id.toString());
    }
    emit opened();
    emit changed();
}

void Classes::setBook(const Gradebook& book) {
    if (book.id == m_book.id) {
        setOpenBook(book, Marksheet::of(book));
        return;
    }
    m_others.insert(book.id, book);
    emit edited(book.id);
}

void Classes::setOpenBook(const Gradebook& book, const Marksheet& sheet) {
    m_book = book;
    m_sheet = sheet;
    emit edited(book.id);
    emit changed();
}

void Classes::decide(const Decisions& decisions, const QString& label, Gesture gesture) {
    if (!hasOpenClass() || decisions == m_book.decisions)
        return;
    m_history.push(new Snapshot<Decisions>(label, m_book.decisions, decisions,
                                           std::bind_front(&Classes::applyDecisions, this), gesture));
}

/// A step is applied as a merge, so that undoing it keeps what another window has decided since.
void Classes::applyDecisions(const Decisions& from, const Decisions& to) {
    Gradebook book = m_book;
    book.decide(merged(from, to, m_book.decisions));
    setBook(book);
    if (from.rules != to.rules || from.corrections.problems != to.corrections.problems)
        emit gradesOutdated();
}

} // namespace lineup::app
