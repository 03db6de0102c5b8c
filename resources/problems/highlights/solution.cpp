// Put each piece on each unlit square, and follow its lines while they are lit.
// It fits if that finds all the lit squares.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

bool isStep(const std::string& piece, int down, int across) {
    if (piece == "knight")
        return std::abs(down * across) == 2;
    if (std::max(std::abs(down), std::abs(across)) != 1)
        return false;
    return down * across == 0 ? piece != "bishop" : piece != "rook";
}

bool isLit(const Board& board, int row, int column) {
    return row >= 0 && row < 8 && column >= 0 && column < 8 && board[row][column] == 'X';
}

int litFrom(const Board& board, const std::string& piece, int row, int column) {
    const int range = piece == "king" || piece == "knight" ? 1 : 7;
    int count = 0;
    for (int down = -2; down <= 2; ++down) {
        for (int across = -2; across <= 2; ++across) {
            if (!isStep(piece, down, across))
                continue;
            for (int n = 1; n <= range && isLit(board, row + (n * down), column + (n * across)); ++n)
                ++count;
        }
    }
    return count;
}

bool fits(const Board& board, const std::string& piece) {
    std::ptrdiff_t total = 0;
    for (const std::string& line : board)
        total += std::count(line.begin(), line.end(), 'X');
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            if (!isLit(board, row, column) && litFrom(board, piece, row, column) == total)
                return true;
        }
    }
    return false;
}

} // namespace

int main() {
    Board board(8);
    for (std::string& line : board)
        std::cin >> line;
    std::vector<std::string> names;
    for (const char* piece : {"bishop", "king", "knight", "queen", "rook"}) {
        if (fits(board, piece))
            names.emplace_back(piece);
    }
    std::cout << names.size() << '\n';
    for (const std::string& name : names)
        std::cout << name << (name == names.back() ? '\n' : ' ');
}
