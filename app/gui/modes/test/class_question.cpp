#include "gui/modes/test/class_question.h"

#include "gui/modes/test/row_dialogs.h"
#include "presentation/class_words.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

using Reply = ClassQuestion::Reply;

ClassQuestion questionOnFolder(const FolderDoubt& doubt, Classes& classes, QWidget* parent) {
    const QString title =
        Text::tr("Is all of %1 one pupil’s work?").arg(inQuotes(doubt.folder.chopped(1).toStdString()));
    const auto keep = [&classes, doubt] {
        classes.correct(classes.correcting().keptTogether(doubt), Text::tr("keeping a row whole"));
    };
    if (doubt.cause == FolderDoubt::Cause::UnrelatedName) {
        const auto split = [&classes, doubt, parent] {
            askToSplitRow(classes, *classes.sheet().rowOf(doubt.pupil.id), parent);
        };
        return {
            .sentences = {title,
                          Text::tr(
                              "It counts for %1, but that name is not on the folder or on these files: %2")
                              .arg(inQuotes(doubt.pupil.name.toStdString()), firstFewOf(doubt.files))},
            .replies = {Reply{Text::tr("One pupil"), keep}, Reply{Text::tr("Split…"), split}}};
    }
    const auto share = [&classes, doubt] {
        classes.correct(classes.correcting().withFolderShared(doubt), Text::tr("splitting a row"));
    };
    return {.sentences = {title,
                          Text::tr("These may be named after other pupils: %1").arg(firstFewOf(doubt.files))},
            .replies = {Reply{Text::tr("One pupil"), keep}, Reply{Text::tr("A row for each name"), share}}};
}

/// Empty where the names show the reason.
QString reasonFor(const Doubt& doubt) {
    switch (doubt.cause) {
    case Doubt::Cause::Folder:
        return Text::tr("Their files are in one folder, and solve different problems.");
    case Doubt::Cause::NamelessFiles:
        return Text::tr("Their files name nobody, and solve different problems.");
    case Doubt::Cause::Names: break;
    }
    return {};
}

/// A row that has lost its files to another gives up its name, as after the pupil's folder is renamed.
QString nameOfJoined(const Doubt& doubt, const Marksheet& sheet) {
    QList<Pupil> pupils = doubt.pupils;
    const PupilRow& other = *sheet.rowOf(pupils.back().id);
    const bool hasOwnName = !other.files.isEmpty() && !sheet.files[other.files.front()].owner->isNameless;
    if (hasOwnName && sheet.rowOf(pupils.front().id)->files.isEmpty())
        std::ranges::reverse(pupils);
    return commonNameOf(pupils);
}

ClassQuestion questionOnRows(const Doubt& doubt, Classes& classes) {
    const auto join = [&classes, doubt] {
        mergeRows(classes, doubt.pupils, nameOfJoined(doubt, classes.sheet()));
    };
    const auto keepApart = [&classes, doubt] {
        classes.correct(classes.correcting().keptApart(doubt), Text::tr("keeping rows apart"));
    };
    if (!doubt.replacedFile.isEmpty())
        return {.sentences = {Text::tr("Is the new file the same pupil’s?"), describe(doubt)},
                .replies = {Reply{Text::tr("The same pupil’s"), join},
                            Reply{Text::tr("Another pupil’s"), keepApart}}};
    return {
        .sentences = {describe(doubt), reasonFor(doubt)},
        .replies = {Reply{Text::tr("They are one"), join}, Reply{Text::tr("They are different"), keepApart}}};
}

/// The questions about one cell. Each reply selects it, since the coach's comment may be out of date too.
class MarkQuestions {
public:
    MarkQuestions(const MarkPlace& place, Classes& classes)
        : m_place(place), m_classes(classes), m_sheet(classes.sheet()), m_row(*m_sheet.rowOf(place.pupil)),
          m_mark(m_row.marks[place.problem]) {}

    ClassQuestion next() const {
        if (const RivalScores* rivals = m_mark.rivals())
            return onRivals(*rivals);
        return m_mark.isSetByHand() ? onHandMark() : onChosenTry();
    }

private:
    ClassQuestion onRivals(const RivalScores& rivals) const {
        const auto keeping = [this](int points) {
            return settingScore(Text::tr("Keep %1").arg(points), points);
        };
        return {.sentences = {naming(Text::tr("Which mark does %1 get for %2?")),
                              Text::tr("Different marks were set by hand: %1.").arg(describe(rivals))},
                .replies = {keeping(rivals.points.front()), keeping(rivals.points.back())}};
    }

    ClassQuestion onHandMark() const {
        const int points = m_mark.score()->points;
        const QString cause = m_mark.change == Mark::Change::Work
                                  ? Text::tr("You set %1 before the files in this cell changed.")
                                  : Text::tr("You set %1 when there was another number of tests.");
        return {.sentences = {naming(Text::tr("Which mark does %1 get for %2?")), cause.arg(points),
                              describeTries()},
                .replies = {settingScore(Text::tr("Use the tests’ mark"), std::nullopt),
                            settingScore(Text::tr("Keep %1").arg(points), points)}};
    }

    ClassQuestion onChosenTry() const {
        const QString file = m_classes.book().decisions.corrections.tries.value(m_place).file;
        const Reply keep = m_mark.isTryChosen ? choosingTry(Text::tr("Keep my choice"), file) : Reply();
        return {.sentences = {naming(Text::tr("Which try of %1 counts for %2?")),
                              Text::tr("You chose %1 before the files in this cell changed.")
                                  .arg(escapedForOneLine(file)),
                              describeTries()},
                .replies = {choosingTry(Text::tr("Count the best"), std::nullopt), keep}};
    }

    /// Fills in the pupil and the problem.
    QString naming(const QString& sentence) const {
        return sentence.arg(inQuotes(m_row.pupil.name.toStdString()), wordsFor(m_place.problem).title);
    }

    QString describeTries() const {
        constexpr qsizetype maxNamed = 3;
        QStringList tries;
        for (const int index : m_mark.files)
            tries << describeBriefly(m_sheet.files[index], m_sheet);
        return joinFilled(cutToAtMost(maxNamed, tries));
    }

    /// A mark that is kept stays about the same file.
    Reply settingScore(const QString& text, std::optional<int> points) const {
        QString file;
        for (const HandMark& mark : m_classes.book().decisions.corrections.scores.value(m_place)) {
            if (mark.points == points)
                file = mark.file;
        }
        return {text, [&classes = m_classes, place = m_place, points, file] {
                    classes.correct(classes.correcting().withScore(place, points, file),
                                    Text::tr("setting a mark"));
                    classes.select({.pupil = place.pupil, .problem = place.problem});
                }};
    }

    Reply choosingTry(const QString& text, const std::optional<QString>& file) const {
        return {text, [&classes = m_classes, place = m_place, file] {
                    classes.correct(classes.correcting().withTry(place, file), Text::tr("choosing a try"));
                    classes.select({.pupil = place.pupil, .problem = place.problem});
                }};
    }

    MarkPlace m_place;
    Classes& m_classes;
    const Marksheet& m_sheet;
    const PupilRow& m_row;
    const Mark& m_mark;
};

} // namespace

std::optional<ClassQuestion> nextQuestionAbout(Classes& classes, QWidget* parent) {
    const Marksheet& sheet = classes.sheet();
    if (!sheet.folderDoubts.isEmpty())
        return questionOnFolder(sheet.folderDoubts.front(), classes, parent);
    if (!sheet.doubts.isEmpty())
        return questionOnRows(sheet.doubts.front(), classes);
    if (const std::optional<MarkPlace> place = sheet.firstMarkInQuestion())
        return MarkQuestions(*place, classes).next();
    return std::nullopt;
}

} // namespace lineup::app
