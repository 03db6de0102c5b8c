// A piece fits if it may stand on the first square, and can make every move.
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

bool canMove(const std::string& piece, const std::string& from, const std::string& to) {
    const int across = std::abs(to[0] - from[0]);
    const int up = to[1] - from[1];
    const int along = std::abs(up);
    if (piece == "white pawn")
        return across == 0 && (up == 1 || (up == 2 && from[1] == '2'));
    if (piece == "black pawn")
        return across == 0 && (up == -1 || (up == -2 && from[1] == '7'));
    if (piece == "knight")
        return across * along == 2;
    if (piece == "king")
        return across <= 1 && along <= 1;
    const bool diagonal = across == along;
    const bool straight = across == 0 || along == 0;
    return (diagonal && piece != "rook") || (straight && piece != "bishop");
}

bool fits(const std::string& piece, const std::vector<std::string>& squares) {
    const char rank = squares[0][1];
    if ((piece == "white pawn" && rank == '1') || (piece == "black pawn" && rank == '8'))
        return false;
    for (std::size_t i = 1; i < squares.size(); ++i) {
        if (squares[i - 1] == squares[i] || !canMove(piece, squares[i - 1], squares[i]))
            return false;
    }
    return true;
}

std::vector<std::string> whoFits(const std::vector<std::string>& squares) {
    std::vector<std::string> names;
    for (const char* piece : {"white pawn", "black pawn", "knight", "bishop", "rook", "queen", "king"}) {
        if (fits(piece, squares))
            names.emplace_back(piece);
    }
    return names;
}

} // namespace

int main() {
    int moves = 0;
    std::cin >> moves;
    std::vector<std::string> squares(moves + 1);
    for (std::string& square : squares)
        std::cin >> square;
    for (const std::string& name : whoFits(squares))
        std::cout << name << '\n';
}
