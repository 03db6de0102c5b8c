#include "presentation/marks.h"

#include "presentation/kinds.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString feedbackOn(const Submission& program) {
    QString title =
        asComments((program.kind ? wordsFor(*program.kind).title + ", " : "") + describe(program));
    if (!program.report || (!program.kind && program.report->results()))
        return title;
    const Report& report = *program.report;
    if (!report.failure())
        return title +
               asComments(
                   (explain(report) << noticeFor(report) << compilerOutputOf(report)).join('\n').trimmed());
    return title + asComments(headline(report) + "\n\n" + Text::tr("Input:")) +
           judgeText(report.failure()->run.puzzle) + asComments(accountOfFailure(report));
}

} // namespace

FolderContents feedbackFiles(const Submissions& submissions) {
    FolderContents files;
    QStringList taken;
    for (const Pupil& pupil : pupilsOf(submissions)) {
        QString name = fileNameFor(pupil.name);
        for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
            name = fileNameFor(pupil.name) + '-' + QString::number(copy);
        taken << name;
        const MarkRow marks = markRowOf(pupil, submissions.programs);
        QString summary;
        for (int column = 0; column <= totalColumn; ++column)
            summary += markHeadings().at(column) + ": " + marks[column].text + '\n';
        QString& text = files[name + ".txt"] = asComments(summary + describeSkipped(pupil)) + "---\n";
        for (const int index : pupil.programs)
            text += feedbackOn(submissions.programs[index]) + "\n---\n";
    }
    return files;
}

} // namespace lineup::app
