// The checked build of a C++ program includes this first. The library's own code is built without sanitizers,
// so `cin >> s[n]` would write past an array unseen. These overloads read the target first, in code that the
// sanitizer does check.
#include <istream>
#include <string>

inline void lineupTouch(const void* place) {
    (void)*static_cast<const volatile char*>(place);
}

inline std::istream& operator>>(std::istream& in, char& c) {
    lineupTouch(&c);
    return std::operator>>(in, c);
}

inline std::istream& operator>>(std::istream& in, std::string& s) {
    lineupTouch(&s);
    return std::operator>>(in, s);
}

#if __cplusplus > 201703L
template <std::size_t size>
std::istream& operator>>(std::istream& in, char (&s)[size]) {
    lineupTouch(s);
    return std::operator>>(in, s);
}
#endif
