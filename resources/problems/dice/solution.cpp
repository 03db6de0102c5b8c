// Visible faces that break no rule can always be completed to a whole die that keeps it.
// So it is enough to check each face, and each pair of faces.
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

#include "collectors.inc"

} // namespace

int main() {
    std::vector<Face> faces;
    char colour = 0;
    for (std::string numeral; std::cin >> colour >> numeral;)
        faces.push_back(faceOf(colour, numeral));
    const std::vector<std::string> names = whoFits(faces);
    for (const std::string& name : names)
        std::cout << (name == names.front() ? "" : " ") << name;
    std::cout << '\n';
}
