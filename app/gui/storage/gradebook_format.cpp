#include "gui/storage/gradebook_format.h"

#include "gui/storage/grade_format.h"
#include "gui/storage/round_format.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDir>

namespace lineup::app {
namespace {

using SubmissionType = Submission::Type;
constexpr std::array allSubmissionTypes{SubmissionType::Source,     SubmissionType::Executable,
                                        SubmissionType::Unreadable, SubmissionType::Archive,
                                        SubmissionType::Document,   SubmissionType::EmptyFolder};
constexpr Table<allSubmissionTypes, const char*> submissionTypeNames{
    {{SubmissionType::Source, "source"},
     {SubmissionType::Executable, "executable"},
     {SubmissionType::Unreadable, "unreadable"},
     {SubmissionType::Archive, "archive"},
     {SubmissionType::Document, "document"},
     {SubmissionType::EmptyFolder, "folder"}}};

QJsonObject submissionJson(const Submission& file, const std::shared_ptr<const Grade>& grade) {
    QJsonObject object{{"name", file.name},
                       {"type", submissionTypeNames[file.type]},
                       {"saved", toJson(file.saved)},
                       {"digest", file.digest},
                       {"fingerprint", file.fingerprint},
                       {"imports", QJsonArray::fromStringList(file.imports)},
                       {"mentions", keyOf(file.mentions)}};
    if (grade)
        object.insert("grade", toJson(*grade));
    return object;
}

void readSubmissions(const QJsonArray& records, Gradebook& book, Losses& losses) {
    const QDir folder(book.folder);
    for (const auto& value : records) {
        const QJsonValue record = value;
        const QString name = record["name"].toString();
        const std::optional<SubmissionType> type = submissionTypeNames.keyOf(record["type"].toString());
        const std::optional<Grade> grade = gradeIn(record["grade"], name);
        if (name.isEmpty() || !type || (!grade && !record["grade"].isUndefined()))
            losses << Text::tr("A file’s result, which grading again brings back");
        if (name.isEmpty() || !type)
            continue;
        book.found.files << Submission{.path = folder.filePath(name),
                                       .name = name,
                                       .innerPath = name,
                                       .type = *type,
                                       .saved = timeIn(record["saved"]),
                                       .digest = record["digest"].toString(),
                                       .fingerprint = record["fingerprint"].toString(),
                                       .imports = stringsIn(record["imports"]),
                                       .mentions = optionalKindIn(record["mentions"])};
        if (grade)
            book.grades.insert(name, std::make_shared<const Grade>(*grade));
    }
}

QJsonObject rulesJson(const GradingRules& rules) {
    QJsonObject object;
    for (const Kind kind : allKinds) {
        QJsonArray tests;
        for (const Puzzle& test : rules[kind].own)
            tests << judgeText(test);
        object.insert(keyOf(kind), QJsonObject{{"limits", toJson(rules[kind].limits)}, {"tests", tests}});
    }
    return object;
}

ProblemRules problemRulesIn(const QJsonValue& object, Kind kind, Losses& losses) {
    const std::optional<Limits> limits = limitsIn(object["limits"]);
    if (!limits)
        losses << Text::tr("The limits in %1").arg(wordsFor(kind).title);
    ProblemRules rules{.limits = limits.value_or(Limits::of(kind))};
    for (const auto& text : object["tests"].toArray()) {
        if (const std::optional<Puzzle> test = puzzleIn(text, kind))
            rules.own.push_back(*test);
        else
            losses << Text::tr("One of your tests in %1").arg(wordsFor(kind).title);
    }
    return rules;
}

// Each of the corrections is an object with a member for each entry, so that damage costs only that entry.
// There is a pair of functions for each type of key and of value. A reader gives nothing for a bad one.

QString encoded(const QString& text) {
    return text;
}
QString encoded(const QUuid& id) {
    return toJson(id);
}
QString encoded(const MarkPlace& place) {
    return toJson(place.pupil) + ' ' + keyOf(place.problem);
}
QJsonValue encoded(bool flag) {
    return flag;
}
QJsonValue encoded(const ChosenProblem& choice) {
    return QJsonObject{{"problem", keyOf(choice.problem)},
                       {"digest", choice.digest},
                       {"inPlaceOf", keyOf(choice.inPlaceOf)}};
}
QJsonValue encoded(const ChosenTry& choice) {
    return QJsonObject{{"file", choice.file}, {"work", QJsonArray::fromStringList(choice.work)}};
}
QJsonValue encoded(const HandMarks& marks) {
    QJsonArray array;
    for (const HandMark& mark : marks)
        array << QJsonObject{{"points", mark.points},
                             {"file", mark.file},
                             {"problem", keyOf(mark.problem)},
                             {"maximum", mark.maximum},
                             {"work", QJsonArray::fromStringList(mark.work)}};
    return array;
}
QJsonValue encoded(const Comments& comments) {
    QJsonArray array;
    for (const Comment& comment : comments)
        array << QJsonObject{{"text", comment.text}, {"file", comment.file}};
    return array;
}

template <typename Value>
std::optional<Value> decoded(const QJsonValue& json);

template <>
std::optional<QString> decoded(const QJsonValue& json) {
    return json.isString() ? std::optional(json.toString()) : std::nullopt;
}
template <>
std::optional<QUuid> decoded(const QJsonValue& json) {
    return idIn(json).isNull() ? std::nullopt : std::optional(idIn(json));
}
template <>
std::optional<MarkPlace> decoded(const QJsonValue& json) {
    const std::optional<QUuid> pupil = decoded<QUuid>(json.toString().section(' ', 0, 0));
    const std::optional<Kind> problem = optionalKindIn(json.toString().section(' ', 1));
    return pupil && problem ? std::optional(MarkPlace{*pupil, *problem}) : std::nullopt;
}
template <>
std::optional<ChosenProblem> decoded(const QJsonValue& json) {
    const std::optional<Kind> problem = optionalKindIn(json["problem"]);
    if (!problem)
        return std::nullopt;
    return ChosenProblem{.problem = *problem,
                         .digest = json["digest"].toString(),
                         .inPlaceOf = optionalKindIn(json["inPlaceOf"])};
}
template <>
std::optional<ChosenTry> decoded(const QJsonValue& json) {
    if (!json["file"].isString())
        return std::nullopt;
    return ChosenTry{.file = json["file"].toString(), .work = stringsIn(json["work"])};
}
template <>
std::optional<HandMarks> decoded(const QJsonValue& json) {
    HandMarks marks;
    for (const auto& value : json.toArray()) {
        const QJsonValue record = value;
        const int points = record["points"].toInt(-1);
        if (points < 0)
            return std::nullopt;
        marks << HandMark{.points = points,
                          .file = record["file"].toString(),
                          .problem = kindIn(record["problem"]),
                          .maximum = record["maximum"].toInt(),
                          .work = stringsIn(record["work"])};
    }
    return marks.isEmpty() ? std::nullopt : std::optional(marks);
}
template <>
std::optional<Comments> decoded(const QJsonValue& json) {
    Comments comments;
    for (const auto& value : json.toArray()) {
        const QJsonValue record = value;
        if (!record["text"].isString())
            return std::nullopt;
        comments << Comment{.text = record["text"].toString(), .file = record["file"].toString()};
    }
    return comments.isEmpty() ? std::nullopt : std::optional(comments);
}
template <>
std::optional<bool> decoded(const QJsonValue& json) {
    return json.isBool() ? std::optional(json.toBool()) : std::nullopt;
}

/// Each part of the corrections, with its key, and what a message calls an entry of it.
void forEachCorrection(auto& corrections, const auto& visit) {
    visit("owners", corrections.owners, Text::tr("Whose a file is"));
    visit("names", corrections.names, Text::tr("The pupil’s name"));
    visit("pinnedOwners", corrections.pinnedOwners, Text::tr("Whose a file is"));
    visit("pinnedNames", corrections.pinnedNames, Text::tr("The pupil’s name"));
    visit("seenDigests", corrections.seenDigests, Text::tr("Whose a file is"));
    visit("merges", corrections.merges, Text::tr("Whether two rows are one pupil"));
    visit("sharedFolders", corrections.sharedFolders, Text::tr("Whose a file is"));
    visit("leftOut", corrections.leftOut, Text::tr("Whether a pupil is left out"));
    visit("lostFiles", corrections.lostFiles, Text::tr("Whose a file is"));
    visit("settledDoubts", corrections.settledDoubts, Text::tr("Whether two rows are one pupil"));
    visit("problems", corrections.problems, Text::tr("The problem that a file solves"));
    visit("tries", corrections.tries, Text::tr("The try that counts"));
    visit("scores", corrections.scores, Text::tr("A mark that was set by hand"));
    visit("comments", corrections.comments, Text::tr("A comment"));
}

QJsonObject correctionsJson(const Corrections& corrections) {
    QJsonObject all;
    forEachCorrection(corrections, [&](const char* part, const auto& map, const QString&) {
        QJsonObject entries;
        for (const auto& [key, value] : map.asKeyValueRange())
            entries.insert(encoded(key), encoded(value));
        all.insert(part, entries);
    });
    return all;
}

Corrections correctionsIn(const QJsonValue& all, Losses& losses) {
    Corrections corrections;
    const auto read = [&]<typename Key, typename Value>(const char* part, QMap<Key, Value>& map,
                                                        const QString& name) {
        const QJsonObject entries = all[part].toObject();
        if (isDamaged(all[part]))
            losses << name;
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const std::optional<Key> key = decoded<Key>(entry.key());
            const std::optional<Value> value = decoded<Value>(entry.value());
            if (key && value)
                map.insert(*key, *value);
            else
                losses << name;
        }
    };
    forEachCorrection(corrections, read);
    return corrections;
}

QJsonObject decisionTimesJson(const DecisionTimes& times) {
    QJsonObject object;
    for (const auto& [key, time] : times.asKeyValueRange())
        object.insert(key, time);
    return object;
}

DecisionTimes decisionTimesIn(const QJsonObject& object) {
    DecisionTimes times;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.value().isDouble())
            times.insert(entry.key(), entry.value().toInteger());
    }
    return times;
}

} // namespace

/// Keys are written in alphabetical order. So a file that is cut short loses its results first, which can be
/// worked out again.
QJsonObject toJson(const Gradebook& book) {
    QJsonArray files;
    for (const Submission& file : book.found.files)
        files << submissionJson(file, book.grades.value(file.name));
    return {{"about", QJsonObject{{"folder", book.folder}, {"foundAt", toJson(book.foundAt)}}},
            {"corrections", correctionsJson(book.decisions.corrections)},
            {"decidedAt", decisionTimesJson(book.decidedAt)},
            {"leftOut", QJsonArray::fromStringList(book.found.leftOut)},
            {"rules", rulesJson(book.decisions.rules)},
            {"submissions", files}};
}

Gradebook gradebookIn(const QJsonObject& object, const QUuid& id, Losses& losses) {
    Gradebook book{.id = id,
                   .folder = classFolderIn(object),
                   .found = {.leftOut = stringsIn(object["leftOut"])},
                   .foundAt = timeIn(object["about"]["foundAt"]),
                   .decidedAt = decisionTimesIn(object["decidedAt"].toObject())};
    if (book.folder.isEmpty())
        losses << Text::tr("The class’s folder");
    book.decisions.corrections = correctionsIn(object["corrections"], losses);
    for (const Kind kind : allKinds)
        book.decisions.rules[kind] = problemRulesIn(object["rules"][keyOf(kind)], kind, losses);
    readSubmissions(object["submissions"].toArray(), book, losses);
    return book;
}

QString classFolderIn(const QJsonObject& object) {
    return object["about"]["folder"].toString();
}

} // namespace lineup::app
