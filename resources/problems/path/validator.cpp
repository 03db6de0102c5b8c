// Holds the test on standard input to the exact format and to the statement's promises.
// It takes any options, such as --testset and --group, and needs none.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>

namespace {

#include "../strict_input.inc"

bool isLine(int across, int along) {
    return across == along || across == 0 || along == 0;
}

} // namespace

int main() {
    const int moves = std::stoi(readLine("0|[1-9][0-9]{0,2}|1000", "a number of moves from 0 to 1000"));
    // A queen can make every move that any piece but the knight can.
    bool knight = true;
    bool queen = true;
    std::string from = readLine("[a-h][1-8]", "a square");
    for (int move = 0; move < moves; ++move) {
        const std::string to = readLine("[a-h][1-8]", "a square");
        const int across = std::abs(to[0] - from[0]);
        const int along = std::abs(to[1] - from[1]);
        knight = knight && across * along == 2;
        queen = queen && to != from && isLine(across, along);
        require(knight || queen, "a path that some piece can walk");
        from = to;
    }
    require(std::cin.peek() == EOF, "the end of the file after this line");
    return valid;
}
