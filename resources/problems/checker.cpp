// Compares the names in a program's output with those in the jury's answer, in any order and spacing.
#ifdef ICPC
// Usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
#else  // testlib
// Usage: checker [--testset NAME] [--group NAME] INPUT OUTPUT ANSWER [REPORT [-appes]]
// With -DEJUDGE, it has ejudge's exit codes.
#endif // ICPC
#include <array>
#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

using Names = std::set<std::string>;

const bool startsWithCount = false;

bool isName(const std::string& word) {
    return Names{"white pawn", "black pawn"}.count(word) != 0;
}

enum Verdict : char { Right, Wrong, Malformed, JuryFault };

struct Result {
    Verdict verdict;
    std::string message;
};

// Returns what is wrong with the text, or an empty string.
std::string readNames(std::istream& in, Names& names) {
    if (!in)
        return "the file cannot be read";
    std::vector<std::string> words;
    for (std::string word; in >> word;) {
        if (words.empty() && word.compare(0, 3, "\xEF\xBB\xBF") == 0)
            word.erase(0, 3);
        if (!words.empty() && isName(words.back() + ' ' + word))
            words.back() += ' ' + word;
        else if (!word.empty())
            words.push_back(word);
    }
    for (std::size_t i = startsWithCount ? 1 : 0; i < words.size(); ++i) {
        if (!isName(words[i]))
            return "word " + std::to_string(i + 1) + " is not a name";
        if (!names.insert(words[i]).second)
            return words[i] + " is named twice";
    }
    if (startsWithCount && (words.empty() || words[0] != std::to_string(names.size())))
        return "the output must start with the number of names";
    return "";
}

Result check(std::istream& output, const std::string& answerPath) {
    std::ifstream answer(answerPath);
    Names right;
    Names given;
    std::string fault = readNames(answer, right);
    if (!fault.empty())
        return {JuryFault, "in the answer of the jury, " + fault};
    fault = readNames(output, given);
    if (!fault.empty())
        return {Malformed, fault};
    for (const std::string& name : right) {
        if (given.erase(name) == 0)
            return {Wrong, name + " is missing"};
    }
    return given.empty() ? Result{Right, "the answer is right"}
                         : Result{Wrong, *given.begin() + " does not fit"};
}

#ifdef ICPC
int run(const std::vector<std::string>& words) {
    if (words.size() < 3)
        return 1;
    const Result result = check(std::cin, words[1]);
    std::ofstream(words[2] + "/judgemessage.txt") << result.message << '\n';
    const std::array<int, 4> exitCodes{{42, 43, 43, 1}};
    return exitCodes[result.verdict];
}
#else // testlib
int conclude(const Result& result) {
    const std::array<const char*, 4> prefixes{{"ok ", "wrong answer ", "wrong output format ", "FAIL "}};
#ifdef EJUDGE
    const std::array<int, 4> exitCodes{{0, 5, 4, 6}};
#else
    const std::array<int, 4> exitCodes{{0, 1, 2, 3}};
#endif
    std::cerr << prefixes[result.verdict] << result.message << '\n';
    return exitCodes[result.verdict];
}

bool writeReport(const std::string& path, const Result& result, bool asXml) {
    const std::array<const char*, 4> outcomes{{"accepted", "wrong-answer", "presentation-error", "fail"}};
    std::ofstream report(path);
    if (asXml)
        report << R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")"
               << outcomes[result.verdict] << "\">";
    report << result.message << (asXml ? "</result>\n" : "") << std::flush;
    return report.good();
}

int run(const std::vector<std::string>& words) {
    std::vector<std::string> files;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--testset" || words[i] == "--group")
            ++i;
        else
            files.push_back(words[i]);
    }
#ifdef EJUDGE
    // What ejudge may pass after the three files is no report.
    if (files.size() > 3)
        files.resize(3);
#endif
    const bool asXml = files.size() == 5 && (files[4] == "-appes" || files[4] == "-APPES");
    if (files.size() != 3 && files.size() != 4 && !asXml)
        return conclude({JuryFault, "usage: INPUT OUTPUT ANSWER [REPORT [-appes]]"});
    std::ifstream output(files[1]);
    const Result result =
        std::ifstream(files[0]) ? check(output, files[2]) : Result{JuryFault, "the input cannot be read"};
    if (files.size() > 3 && !writeReport(files[3], result, asXml))
        return conclude({JuryFault, "the report cannot be written"});
    return conclude(result);
}
#endif // ICPC

} // namespace

int main(int argc, char** argv) {
    return run({argv + 1, argv + argc});
}
