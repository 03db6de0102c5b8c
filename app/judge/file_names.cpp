#include "judge/file_names.h"

#include "judge/languages.h"

#include <lineup/internal/table.h>

#include <QRegularExpression>

namespace lineup::app {
namespace {

constexpr PerKind<const char*> problemWords{
    {{Kind::Path, "path|путь"}, {Kind::Highlights, "highlights?|подсветка"}, {Kind::Dice, "dice|кубики?"}}};
constexpr auto numberedProblem = R"((?:task|problem|задача|задание)[ _-]*([\p{L}\d]))";
constexpr auto tryWords = R"((?:v|ver|version|try|attempt|версия|попытка)[ _.-]?\d{1,2}|)"
                          "final|fixed|late|copy|копия|финал|исправлен[оа]";
/// What anybody might call their own work.
constexpr auto anonymousWords =
    "main|sol|solutions?|solver?|answers?|programs?|prog|script|sources?|src|code|untitled|(python)?projects?"
    "|consoleapp(lication)?|home(work)?|hw|dz|work|tasks?|problems?|assignments?|submissions?|archive|files"
    "|lab|week|lineup|contest|my|first|second|third|last|old|new|fast|slow|naive|brute|bfs|dfs|tests?|gen|lib"
    "|folder|downloads?|attachments?|te?mp|unzipped|unpacked|extracted|desktop|documents|папка|загрузки|вложения"
    "|exports?|inbox|stuff|(one)?drive|dropbox|wetransfer|telegram|whatsapp|g?mail|входящие|выгрузка|экспорт"
    "|utils?|reshenie|zadacha|решени[ея]|ответы?|программ[аы]|проект|задач[аи]|задани[ея]|дз|домашка"
    "|домашн[ея][ея]|работа|архив|мо[иёея]|старое|новое";
constexpr auto puzzleWords =
    "chess|(chess)?board|(piece|move|square|cell|cube|face|collector|knight|light)s?|walk|grid|die|museum"
    "|шахматы|доска|фигур[аы]|ходы?|клетки|кости|грани|коллекционеры?|конь|музей|kubiki?|podsvetka|put";

QStringList wordsIn(const QString& name) {
    static const QRegularExpression betweenWords(R"(\P{L}+)");
    return name.split(betweenWords, Qt::SkipEmptyParts);
}

/// Matches one of the words, with the punctuation round it, where it is no part of a longer word. A capital
/// may start a new word, as in "leePath".
QRegularExpression separateWord(const QString& words) {
    return QRegularExpression(
        QString(R"([ _.-]*(?:(?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))(?i:%1)(?![\p{L}\d])[ _.-]*)").arg(words));
}

QString anyProblemPattern() {
    QStringList words{numberedProblem};
    for (const char* ofKind : problemWords)
        words << QString(R"((?:%1)\d?)").arg(ofKind);
    return words.join('|');
}

QString withoutMatch(const QString& name, const QRegularExpressionMatch& match) {
    return (name.first(match.capturedStart()) + ' ' + name.sliced(match.capturedEnd())).trimmed();
}

QString withoutBrowsersNumber(QString name) {
    static const QRegularExpression number(R"( ?\(\d+\)$)");
    return name.remove(number);
}

/// The file's stem, and then the folders that hold it, from the innermost.
QStringList partsFromFile(const QString& path) {
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    std::ranges::reverse(parts);
    if (!parts.isEmpty())
        parts.front() = stemOf(parts.front());
    return parts;
}

} // namespace

QString stemOf(const QString& fileName) {
    static const QRegularExpression lastSuffix(R"((?<=.)\.[^. ]+$)");
    QString stem = QString(fileName).remove(lastSuffix);
    if (hasSourceSuffix(stem) || isArchiveName(stem))
        stem.remove(lastSuffix);
    return stem;
}

QString topNameOf(const QString& path) {
    return path.contains('/') ? path.section('/', 0, 0) : stemOf(path);
}

bool isArchiveName(const QString& fileName) {
    static const QRegularExpression archive(R"((?i)\.(zip|rar|7z|tar|gz|tgz)$)");
    return fileName.contains(archive);
}

bool isProblemName(const QString& name) {
    static const QRegularExpression whole(QString(R"((?i)^(?:%1|\p{L})$)").arg(anyProblemPattern()));
    return name.contains(whole);
}

bool isNameForStrayWork(const QString& name) {
    static const QRegularExpression stray(
        "(?i)^((by|from|по|из|с) )?(late|resubmi[a-z]*|e?-?mail|telegram|others?|misc"
        "|опоздавшие|опоздания|пересдача|дорешка|почт[аеы]|телеграма?|прочее|разное)$"
        "|^(from|от) .|^(new folder|новая папка)( \\(\\d+\\))?$");
    return name.contains(stray);
}

bool isNameOfSchoolClass(const QString& name) {
    static const QRegularExpression schoolClass(
        R"((?i)^(\d{1,2}[ -]?\p{L}|(group|class|группа|класс)[ _-]?\d+\p{L}?)$)");
    return name.contains(schoolClass);
}

QString withoutProblemAndTry(const QString& name) {
    static const QRegularExpression word = separateWord(anyProblemPattern() + '|' + tryWords);
    QString rest = name.normalized(QString::NormalizationForm_C);
    for (auto match = word.match(rest); match.hasMatch(); match = word.match(rest))
        rest = withoutMatch(rest, match);
    return rest;
}

bool isAnonymous(const QString& rest) {
    static const QRegularExpression anonymous(
        QString(R"((?i)^(\p{L}|%1|(first|second|third|last)[ _-](try|attempt))?[ _-]?\d?$)")
            .arg(anonymousWords));
    return rest.contains(anonymous);
}

bool hasOnlyAnonymousWords(const QString& rest) {
    return isAnonymous(rest) || std::ranges::all_of(wordsIn(rest), isAnonymous);
}

bool namesNobody(const QString& rest) {
    static const QRegularExpression word = separateWord(QString(R"((?:%1)\d*)").arg(puzzleWords));
    return hasOnlyAnonymousWords(QString(rest).replace(word, " "));
}

bool isNamelessStem(const QString& stem) {
    return namesNobody(withoutProblemAndTry(stem)) && stem.toInt() == 0;
}

bool isNamelessRow(const QString& row) {
    return isNamelessStem(stemOf(row.section('/', -1)));
}

bool isNameForAnybodysWork(const QString& folder) {
    static const QRegularExpression sender("(?i)^(from|от) ");
    static const QRegularExpression alsoPersonsName("^(Knight|Light|Board|Walk|Sol|Gen|My|Put|Конь)$");
    if (folder.contains(alsoPersonsName))
        return false;
    if (isNameForStrayWork(folder) && !folder.contains(sender))
        return true;
    const QStringList words = wordsIn(folder);
    const auto isLong = [](const QString& word) { return word.size() > 1; };
    return std::ranges::any_of(words, isLong) && namesNobody(withoutProblemAndTry(folder));
}

bool looksLikeFullName(const QString& name) {
    static const QRegularExpression twoCapitals(R"(^\p{Lu}\p{Ll}+[ _]\p{Lu})");
    return name.contains(twoCapitals);
}

QList<LetteredName> letteredFormsOf(const QString& name) {
    static const QRegularExpression letter = separateWord(R"((\p{L}))");
    QList<LetteredName> forms;
    for (const auto& match : letter.globalMatch(name))
        forms << LetteredName{.rest = withoutMatch(name, match),
                              .letter = match.captured(1).front().toLower()};
    return forms;
}

QStringList likenessesOfName(const QString& name) {
    static const QRegularExpression number(R"(\d+)");
    static const QRegularExpression punctuation(R"([^\p{L}\d])");
    QStringList likenesses{name};
    for (const LetteredName& form : letteredFormsOf(name))
        likenesses << form.rest;
    for (const auto& match : number.globalMatch(name))
        likenesses << withoutMatch(name, match);
    QStringList words = name.toCaseFolded().split(punctuation, Qt::SkipEmptyParts);
    // The last word of "eva_ross_higlights" may be a problem's name that Lineup does not know.
    if (name.contains('_'))
        likenesses << name.section('_', 0, -2);
    words.sort();
    likenesses << words.join(' ');
    for (QString& likeness : likenesses)
        likeness = likeness.toCaseFolded().remove(punctuation);
    likenesses.removeDuplicates();
    return likenesses;
}

std::optional<Kind> problemNamedIn(const QString& path) {
    static const PerKind<QRegularExpression> words(
        [](Kind kind) { return separateWord(QString(R"((?:%1)\d?)").arg(problemWords[kind])); });
    for (const QString& part : partsFromFile(path)) {
        for (const Kind kind : allKinds) {
            if (part.contains(words[kind]))
                return kind;
        }
    }
    return std::nullopt;
}

std::optional<QChar> problemLetterIn(const QString& path) {
    static const QRegularExpression numbered = separateWord(numberedProblem);
    const QStringList parts = partsFromFile(path);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (const auto match = numbered.match(parts[index]); match.hasMatch())
            return match.captured(1).front().toLower();
        const QString rest = withoutProblemAndTry(withoutBrowsersNumber(parts[index]));
        // A digit at the top may be a pupil's number.
        const bool isAtTop = index == parts.size() - 1;
        if (rest.size() == 1 && (rest.front().isLetter() || !isAtTop))
            return rest.front().toLower();
        const QList<LetteredName> forms = letteredFormsOf(rest);
        if (index == 0 && forms.size() == 1)
            return forms.front().letter;
    }
    return std::nullopt;
}

std::optional<Kind> usualProblemOf(QChar letter) {
    constexpr PerKind<const char16_t*> letters{
        {{Kind::Path, u"a1а"}, {Kind::Highlights, u"b2б"}, {Kind::Dice, u"c3в"}}};
    for (const Kind kind : allKinds) {
        if (QStringView(letters[kind]).contains(letter))
            return kind;
    }
    return std::nullopt;
}

std::optional<MoodleUser> moodleUserIn(const QString& name) {
    static const QRegularExpression prefix(R"(^(.+?)_(\d+)_assignsubmission_)");
    const QRegularExpressionMatch match = prefix.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return MoodleUser{.name = match.captured(1), .number = match.captured(2)};
}

std::optional<QString> ejudgeUserAndProblemIn(const QString& stem) {
    // The contest's number, the language and the time may each be there or not.
    static const QRegularExpression run(
        R"(^(?:\d+-)?0\d{5}-(.+?))"
        R"((?:-(?:g\+\+|gcc|clang|python|pypy|fpc|dcc|pasabc|javac|kotlin|mcs|dotnet|rust|node)[\w+-]*?)?)"
        R"((?:-\d{14})?$)");
    const QRegularExpressionMatch match = run.match(stem);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

} // namespace lineup::app
