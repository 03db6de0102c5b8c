// Holds the test on standard input to the exact format and to the statement's promises.
// It takes any options, such as --testset and --group, and needs none.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>

namespace {

#include "../strict_input.inc"

} // namespace

int main() {
    std::string cells;
    for (int row = 0; row < 8; ++row)
        cells += readLine("[.X]{8}", "eight characters, each . or X");
    require(std::cin.peek() == EOF, "the end of the file after this line");
    require(cells.find('X') != std::string::npos, "at least one lit square");
    return valid;
}
