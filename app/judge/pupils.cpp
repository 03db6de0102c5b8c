#include "judge/submissions.h"

#include "io/reading.h"

#include <QDir>

namespace lineup::app {
namespace {

constexpr auto problemName =
    R"((?i:(?:task|problem|задача)[ _-]*[\p{L}\d]|path|highlights|dice|путь|подсветка|кубик|\p{L}))";

/// A loose file's name, and what is left of it without each word that may name a problem.
QStringList aliasesOf(const Submission& file) {
    static const QRegularExpression problem(
        QString(R"([ _./-]*((?<!\p{L})%1|(?<=\p{Ll})\p{Lu})(?!\p{L}|.*/)[ _.-]*)").arg(problemName));
    QStringList aliases;
    for (const auto& word : problem.globalMatch(file.owner))
        aliases
            << (file.owner.first(word.capturedStart()) + ' ' + file.owner.mid(word.capturedEnd())).trimmed();
    return file.isLoose ? aliases << file.owner : QStringList();
}

bool belongToOnePupil(const QList<Submission>& files) {
    QHash<Kind, QString> solvers;
    for (const Submission& file : files) {
        if (file.kind && solvers.value(*file.kind, file.owner) != file.owner)
            return false;
        if (file.kind)
            solvers[*file.kind] = file.owner;
    }
    return std::ranges::any_of(files, [&](const Submission& file) { return file.owner != files[0].owner; });
}

} // namespace

bool isProblemName(const QString& name) {
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(problemName));
    return name.contains(whole);
}

QList<Pupil> pupilsOf(const Submissions& submissions) {
    const QList<Submission> files = submissions.programs + submissions.skipped;
    QHash<QString, QList<Submission>> namesakes;
    for (const Submission& file : files) {
        for (const QString& alias : aliasesOf(file))
            namesakes[alias] << file;
    }
    namesakes.removeIf([](const auto& group) { return !belongToOnePupil(group.value()); });
    QMap<QString, Pupil> pupils;
    for (int index = 0; index < files.size(); ++index) {
        QStringList names = aliasesOf(files[index]);
        names.removeIf([&](const QString& alias) { return !namesakes.contains(alias); });
        QString name = names.value(0, files[index].owner);
        if (name.isEmpty())
            name = QFileInfo(files[index].path).absoluteDir().dirName();
        Pupil& pupil = pupils[naturalKey(name)];
        pupil.name = name;
        if (index < submissions.programs.size())
            pupil.programs << index;
        else
            pupil.skipped << files[index].name;
    }
    return pupils.values();
}

} // namespace lineup::app
