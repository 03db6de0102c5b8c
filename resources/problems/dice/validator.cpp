// Holds the test on standard input to the exact format and to the statement's promises.
// It takes any options, such as --testset and --group, and needs none.
#include <cstdlib>
#include <iostream>
#include <map>
#include <regex>
#include <string>
#include <vector>

namespace {

#ifdef ICPC
const int valid = 42;
const int invalid = 43;
#else // testlib
const int valid = 0;
#ifdef EJUDGE
const int invalid = 6;
#else
const int invalid = 3;
#endif
#endif // ICPC

int lineNumber = 0;

void require(bool holds, const std::string& wanted) {
    if (!holds) {
        std::cerr << "FAIL line " << lineNumber << ": expected " << wanted << '\n';
        std::exit(invalid);
    }
}

std::string readLine(const std::string& pattern, const std::string& wanted) {
    ++lineNumber;
    std::string line;
    require(std::getline(std::cin, line) && line.size() < 20 && std::regex_match(line, std::regex(pattern)),
            wanted);
    require(!std::cin.eof(), "a line end");
    return line;
}

enum class Style : char { Dots, Digit, Roman };

struct Face {
    char colour;
    int number;
    Style style;
};

Face faceOf(char colour, const std::string& numeral) {
    const std::map<std::string, int> roman{{"I", 1}, {"II", 2}, {"III", 3}, {"IV", 4}, {"V", 5}, {"VI", 6}};
    if (numeral[0] == '.')
        return {colour, static_cast<int>(numeral.size()), Style::Dots};
    if (roman.count(numeral) != 0)
        return {colour, roman.at(numeral), Style::Roman};
    return {colour, numeral[0] - '0', Style::Digit};
}

// Whether the collector allows face `a` beside face `b`.
bool allows(const std::string& name, const Face& a, const Face& b) {
    const bool plain = a.colour == 'B' || a.colour == 'W';
    const bool prime = a.number == 2 || a.number == 3 || a.number == 5;
    const std::map<std::string, bool> rules{
        {"John", a.style == Style::Dots},
        {"David", a.style != Style::Roman},
        {"Peter", a.colour == 'W'},
        {"Robert", plain},
        {"Mark", a.colour == (a.number % 2 == 1 ? 'W' : 'B')},
        {"Paul", prime == (a.style == Style::Digit)},
        {"Patrick", !plain && a.colour == b.colour},
        {"Jack", a.style != Style::Roman || a.colour == 'Y'},
        {"Max", a.colour != b.colour},
        {"Alex", (a.colour == b.colour) == (a.style == b.style)},
    };
    return rules.at(name);
}

std::vector<std::string> whoFits(const std::vector<Face>& faces) {
    std::vector<std::string> names;
    for (const char* name :
         {"John", "David", "Peter", "Robert", "Mark", "Paul", "Patrick", "Jack", "Max", "Alex"}) {
        if (allows(name, faces[0], faces[1]) && allows(name, faces[1], faces[2]) &&
            allows(name, faces[2], faces[0]))
            names.emplace_back(name);
    }
    return names;
}

} // namespace

int main() {
    std::vector<Face> faces;
    for (int i = 0; i < 3; ++i) {
        const std::string line =
            readLine("[BWGYSROP] ([.]{1,6}|[1-6]|I{1,3}|IV|VI?)", "a colour, a space and a number");
        const Face face = faceOf(line[0], line.substr(2));
        for (const Face& earlier : faces)
            require(earlier.number != face.number, "a number that no other face has");
        faces.push_back(face);
    }
    require(std::cin.peek() == EOF, "the end of the file after this line");
    require(!whoFits(faces).empty(), "a die that some collector could own");
    return valid;
}
