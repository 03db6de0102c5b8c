#include "presentation/class_words.h"

#include "io/reading.h"
#include "judge/doubts.h"
#include "judge/languages.h"
#include "presentation/failure_words.h"
#include "presentation/report_words.h"

namespace lineup::app {
namespace {

/// The tool's own words for the first error, without the place. Empty if it names none.
QString errorIn(const QString& messages) {
    constexpr qsizetype longest = 90;
    static const QRegularExpression error(
        R"((?m)(?:\b(?:error|Error|Fatal)(?: CS\d+|\[\w+\])?: (.+)|(\b\w+(?:Error|Exception)\b.*))$)");
    const QRegularExpressionMatch match = error.match(messages);
    const QString text = (match.captured(1) + match.captured(2)).trimmed();
    return text.size() > longest ? text.first(longest) + u'…' : text;
}

/// "crash, line 2: division by zero".
QString withLineAndError(const QString& verdict, const Diagnosis& diagnosis, const QString& messages) {
    const QString place =
        diagnosis.line > 0 ? Text::tr("%1, line %2").arg(verdict).arg(diagnosis.line) : verdict;
    const QString error = diagnosis.advice ? causeIn(diagnosis) : errorIn(messages);
    return joinFilled({place, error}, ": ");
}

QString causeOfStartError(const Report& report) {
    const StartError& error = *report.startError();
    if (error.cause == StartError::Cause::MissingTool)
        return Text::tr("not graded: needs %1").arg(error.detail);
    return Text::tr("not graded: %1").arg(explain(report).front());
}

QString causeOfNoProgram(const Submission& file) {
    if (file.type == Submission::Type::Archive)
        return Text::tr(
            "an archive that may have other work: unpack it into a folder of its name, or move it away");
    if (file.name.endsWith(".txt", Qt::CaseInsensitive) &&
        hasSourceSuffix(QFileInfo(file.name).completeBaseName()))
        return Text::tr("not a program until “.txt” is taken off its name");
    return file.type == Submission::Type::EmptyFolder ? Text::tr("an empty folder")
                                                      : Text::tr("not a program");
}

/// Whether the program's errors name one of the files that it was not allowed to import.
bool failsOnHiddenImport(const Grade& grade) {
    const Report& report = grade.report;
    QString messages = report.compileError() ? report.compileError()->output : QString();
    if (report.failure())
        messages = decodeOutput(report.failure()->run.process.errors);
    return std::ranges::any_of(grade.hidden, [&](const QString& name) {
        return messages.contains(QFileInfo(name).completeBaseName(), Qt::CaseInsensitive);
    });
}

QString causeOfGraded(const ClassFile& file) {
    const Grade& grade = *file.grade;
    if (failsOnHiddenImport(grade))
        return Text::tr("imports %1, which is a whole solution").arg(firstFewOf(grade.hidden));
    const TestResult* failure = grade.report.failure();
    const bool hasOwnCause =
        !grade.report.results() || (failure && failure->run.verdict != Verdict::WrongAnswer);
    return file.problem || hasOwnCause ? causeOf(grade.report) : Text::tr("answers no problem’s samples");
}

} // namespace

QString causeOf(const Report& report) {
    const QString verdict = verdictOf(report).toLower();
    if (const CompileError* error = report.compileError())
        return withLineAndError(verdict, error->diagnosis, error->output);
    if (report.startError())
        return causeOfStartError(report);
    if (!report.failure())
        return {};
    const TestRun& run = report.failure()->run;
    if (run.checked)
        return withLineAndError(Text::tr("by luck"), run.diagnosis, {});
    if (run.verdict == Verdict::Crash)
        return withLineAndError(verdict, run.diagnosis, decodeOutput(run.process.errors));
    return summaryOf(run).isEmpty() ? verdict : summaryOf(run);
}

QString causeOf(const ClassFile& file) {
    switch (file.state) {
    case ClassFile::State::Waiting: return Text::tr("not graded yet");
    case ClassFile::State::Graded: return causeOfGraded(file);
    case ClassFile::State::NotRun: return causeOf(file.grade->report);
    case ClassFile::State::Silent: return Text::tr("prints nothing");
    case ClassFile::State::Helper: return Text::tr("a helper of another program");
    case ClassFile::State::BesideSource: return Text::tr("not run, since only sources are graded");
    case ClassFile::State::NotAProgram: break;
    }
    return causeOfNoProgram(file.submission);
}

QString outcomeOf(const ClassFile& file, const Marksheet& sheet) {
    if (!file.hasScore())
        return causeOf(file);
    const QString score = Text::tr("%1 of %2").arg(file.points()).arg(sheet.maxima[*file.problem]);
    return joinFilled({score, causeOf(file)}, ", ");
}

QString describe(const ClassFile& file, const Marksheet& sheet) {
    return escapedForOneLine(file.submission.name + ": " + outcomeOf(file, sheet));
}

QString describeBriefly(const ClassFile& file, const Marksheet& sheet) {
    return escapedForOneLine(file.submission.name.section('/', -1) + ": " + outcomeOf(file, sheet));
}

QString describeTwins(int file, const Marksheet& sheet) {
    QStringList names;
    for (const int twin : sheet.twinsOf(file))
        names << sheet.files[twin].submission.name;
    return names.isEmpty() ? QString() : Text::tr("Identical to %1").arg(firstFewOf(names));
}

QString describeTwins(const PupilRow& row, const Marksheet& sheet) {
    QStringList names;
    for (const int file : row.files) {
        for (const int twin : sheet.twinsOf(file))
            names << sheet.files[twin].owner->pupil.name;
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : Text::tr("identical file: %1").arg(firstFewOf(names));
}

QString describeUnplaced(const PupilRow& row, const Marksheet& sheet) {
    constexpr qsizetype maxNamed = 5;
    QStringList notes;
    for (const int index : row.unplaced) {
        if (sheet.files[index].state != ClassFile::State::Waiting)
            notes << describeBriefly(sheet.files[index], sheet);
    }
    notes = cutToAtMost(maxNamed, notes);
    const auto isMissing = [&](Kind problem) {
        return std::holds_alternative<NotHandedIn>(row.marks[problem].value);
    };
    if (!row.lostFile.isEmpty() && std::ranges::any_of(sheet.problems, isMissing))
        notes << Text::tr(
                     "their %1 was replaced by another file: unpack it again, into a folder of their own")
                     .arg(escapedForOneLine(row.lostFile));
    const auto isEmptyFolder = [&](int index) {
        return sheet.files[index].submission.type == Submission::Type::EmptyFolder;
    };
    if (std::ranges::all_of(row.files, isEmptyFolder))
        notes << Text::tr("no files");
    else if (isUnnamed(row, sheet))
        notes << Text::tr("the file’s name does not say whose it is");
    return joinFilled(notes);
}

QString describe(const Doubt& doubt) {
    if (!doubt.replacedFile.isEmpty())
        return Text::
            tr("%1 has been replaced since you gave it to %2. The new file may be another pupil’s, so it is kept apart.")
                .arg(escapedForOneLine(doubt.replacedFile),
                     inQuotes(doubt.pupils.front().name.toStdString()));
    QStringList names;
    for (const Pupil& pupil : doubt.pupils)
        names << inQuotes(pupil.name.toStdString());
    names.removeDuplicates();
    if (names.size() == 1)
        return Text::tr("Several rows are called %1, and may be one pupil. They are kept apart.")
            .arg(names.front());
    return Text::tr("%1 may be one pupil. They are kept apart.").arg(allOf(names));
}

QString describe(const FolderDoubt& doubt) {
    return Text::tr("The folder %1 may hold several pupils’ work: %2")
        .arg(inQuotes(doubt.folder.chopped(1).toStdString()), firstFewOf(doubt.files));
}

QString describe(const RivalScores& rivals) {
    QStringList points;
    for (const int one : rivals.points)
        points << QString::number(one);
    return anyOf(points);
}

QString describeLeftOut(const Marksheet& sheet) {
    if (sheet.leftOut.isEmpty())
        return {};
    return Text::tr("Left out as unpacked archives, your own papers, build output, helpers and the like: %1")
        .arg(firstFewOf(sheet.leftOut));
}

QString describeClass(const Marksheet& sheet) {
    const auto programs = std::ranges::count_if(sheet.files, std::bind_front(&Marksheet::counts, &sheet));
    const auto pupils = sheet.rows.size() - std::ranges::count_if(sheet.rows, &PupilRow::isLeftOut);
    return Text::tr("%n pupil(s)", nullptr, static_cast<int>(pupils)) + ", " +
           Text::tr("%n program(s)", nullptr, static_cast<int>(programs));
}

} // namespace lineup::app
