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
