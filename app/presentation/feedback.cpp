#include "presentation/feedback.h"

#include "judge/left_out.h"
#include "presentation/class_words.h"
#include "presentation/kinds.h"
#include "presentation/marks.h"
#include "presentation/report_words.h"

namespace lineup::app {
namespace {

QString markInWords(const Mark& mark, int maximum, const PupilRow& row, const Marksheet& sheet) {
    if (const Score* score = mark.score()) {
        const QString points = Text::tr("%1 of %2").arg(score->points).arg(maximum);
        return score->isSetByHand ? Text::tr("%1, set by your coach").arg(points) : points;
    }
    if (std::holds_alternative<Waiting>(mark.value) || mark.rivals())
        return Text::tr("not graded yet");
    if (std::holds_alternative<NotGraded>(mark.value))
        return Text::tr("no mark (%1)").arg(describe(sheet.files[mark.files.front()], sheet));
    if (!row.lostFile.isEmpty())
        return Text::tr("no file was found. If you handed one in, send it again");
    return row.unplaced.isEmpty() ? Text::tr("not handed in") : Text::tr("no working program was found");
}

QString summaryFor(const PupilRow& row, const Marksheet& sheet) {
    QStringList lines{feedbackSignature + Text::tr("feedback for %1").arg(escapedForOneLine(row.pupil.name)),
                      {},
                      Text::tr("Here are your marks. Each test that a program passes earns one point.")};
    for (const Kind problem : sheet.problems) {
        const Mark& mark = row.marks[problem];
        lines << wordsFor(problem).title + ": " + markInWords(mark, sheet.maxima[problem], row, sheet);
        if (!mark.comment.trimmed().isEmpty())
            lines << "    " + Text::tr("Your coach writes: %1")
                                  .arg(mark.comment.trimmed().replace('\n', "\n    "));
    }
    if (row.total && sheet.problems.size() > 1)
        lines << Text::tr("Total") + ": " + Text::tr("%1 of %2").arg(totalOf(row)).arg(sheet.maxTotal());
    return asComments(lines.join('\n'));
}

QString introductionTo(const TestResult& failure) {
    if (failure.run.checked)
        return Text::tr("Your program passes, but it has a hidden error. This input shows it:");
    return failure.smallest
               ? Text::tr("This is the simplest input that was found on which your program fails:")
               : Text::tr("Your program fails on this input:");
}

QString feedbackOn(const ClassFile& file, const Marksheet& sheet) {
    const QString problem = file.problem ? wordsFor(*file.problem).title + ", " : QString();
    QString title = asComments(problem + describe(file, sheet));
    if (file.state != ClassFile::State::Graded)
        return title;
    const Report& report = file.grade->report;
    if (report.compileError())
        return title + asComments(joinFilled(fullExplanation(report), "\n"));
    const TestResult* failure = report.failure();
    if (!failure)
        return title + (file.problem ? asComments(Text::tr("It passes every test. Well done!")) : QString());
    // The input may be another problem's, so only the error is shown.
    if (!file.problem)
        return title + asComments(printable(failure->run.process.errors).trimmed());
    return title + asComments(introductionTo(*failure)) + judgeText(failure->run.puzzle) +
           asComments(accountOfFailure(report));
}

QString feedbackFor(const PupilRow& row, const Marksheet& sheet) {
    QString text = summaryFor(row, sheet) + "\n---\n";
    for (const Mark& mark : row.marks) {
        for (const int index : mark.files) {
            text += feedbackOn(sheet.files[index], sheet);
            if (mark.isSetByHand() && sheet.files[index].hasScore())
                text += asComments(Text::tr("Your coach’s mark counts in place of this result."));
            else if (index != mark.files.front() && sheet.files[index].hasScore())
                text += asComments(Text::tr("This try does not count towards your mark."));
            text += "\n---\n";
        }
    }
    for (const int index : row.unplaced)
        text += feedbackOn(sheet.files[index], sheet) + "\n---\n";
    return text;
}

/// Some systems ignore the case of a file's name.
QString unusedFileName(const QString& pupilName, const QStringList& taken) {
    const QString wanted = fileNameFor(pupilName);
    QString name = wanted;
    for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
        name = wanted + '-' + QString::number(copy);
    return name;
}

} // namespace

FolderContents feedbackFiles(const Marksheet& sheet) {
    FolderContents files;
    QStringList taken;
    for (const PupilRow& row : sheet.countedRows()) {
        const QString name = unusedFileName(row.pupil.name, taken);
        taken << name;
        files[name + ".txt"] = feedbackFor(row, sheet);
    }
    return files;
}

} // namespace lineup::app
