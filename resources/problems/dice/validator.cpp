// Holds the test on standard input to the exact format and to the statement's promises.
// It takes any options, such as --testset and --group, and needs none.
#include <cstdlib>
#include <iostream>
#include <map>
#include <regex>
#include <string>
#include <vector>

namespace {

#include "../strict_input.inc"

#include "collectors.inc"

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
