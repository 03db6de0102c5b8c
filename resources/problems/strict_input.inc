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
