#include "judge/languages.h"

#include <QOperatingSystemVersion>
#include <QStandardPaths>

namespace lineup::app {
namespace {

QString bySystem(const char* onWindows, const char* elsewhere = "") {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? onWindows : elsewhere;
}

/// The library's own code is built without sanitizers, so `cin >> s[n]` would write past an array unseen.
/// These overloads read the target first, in code that the sanitizer does check.
constexpr auto checkedReading = R"(#include <istream>
#include <string>
inline void lineupTouch(const void* place) { (void)*static_cast<const volatile char*>(place); }
inline std::istream& operator>>(std::istream& in, char& c) { lineupTouch(&c); return std::operator>>(in, c); }
inline std::istream& operator>>(std::istream& in, std::string& s) { lineupTouch(&s); return std::operator>>(in, s); }
#if __cplusplus > 201703L
template <std::size_t size>
std::istream& operator>>(std::istream& in, char (&s)[size]) { lineupTouch(s); return std::operator>>(in, s); }
#endif
)";

QList<Toolchain> makeToolchains() {
    // Judges define ONLINE_JUDGE, and many solutions read a local file when it is missing.
    // On Windows, the size of the stack is fixed when a program is linked; Pascal allows under 64 MiB.
    const QString gcc = "{tool} -O2 -DONLINE_JUDGE -o solution.exe" + bySystem(" -Wl,--stack,{bytes}");
    const QString sanitizers = "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all "
                               "-D_GLIBCXX_ASSERTIONS -D_GLIBCXX_SANITIZE_VECTOR";
    const QString java = "java -Xmx{mb}m -Xss{stack}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "
                         "-XX:-UsePerfData -DONLINE_JUDGE=true";
    return {
        {.suffixes = {"c"},
         .tools = {"gcc", "clang", "cc"},
         .package = "gcc",
         .dialects = {{"C17", "-std=gnu17"}, {"C89", "-std=gnu89"}},
         .build = gcc + " -x c {source} -lm",
         .checks = sanitizers},
        {.suffixes = {"cpp", "cc", "cxx", "c++"},
         .tools = {"g++", "clang++", "c++"},
         .package = "g++",
         .dialects = {{"C++20", "-std=gnu++20"},
                      {"C++17", "-std=gnu++17"},
                      {"C++14", "-std=gnu++14"},
                      {"C++11", "-std=gnu++11"},
                      {"C++23", "-std=gnu++2b"}},
         .build = gcc + " -x c++ {source}",
         .checks = sanitizers,
         .checksHeader = checkedReading},
        // On Windows, python3 is usually a stub that opens the Microsoft Store.
        {.suffixes = {"py"},
         .tools = bySystem("py python python3", "python3 python").split(' '),
         .locate = "-Xutf8 -c print(__import__('sys').executable)",
         .package = "python3",
         .dialects = {{"Python"}},
         .build = "{tool} -X pycache_prefix={out} -m py_compile {source}",
         .run = "{tool} -B {source}"},
        {.suffixes = {"pas", "pp", "dpr"},
         .tools = {"fpc"},
         .package = "fp-compiler",
         .copy = "solution.pas",
         .dialects = {{"Pascal", "-Sgic"}, {"Delphi", "-Mdelphi -Sgic"}},
         .build = "{tool} -l- -v0 -O2 -dONLINE_JUDGE -Cs67000000 -Fu{origin} -FU. -osolution.exe {source}",
         .checks = "-O- -Cr -gl"},
        {.suffixes = {"java"},
         .tools = {"javac"},
         .package = "default-jdk",
         .copy = "{class}.java",
         .dialects = {{"Java", "-encoding UTF-8"}, {"Java", "-encoding windows-1251"}},
         .build = "{tool} -J-XX:-UsePerfData -d . {source}",
         .run = java + " -cp {out} {class}"},
        {.suffixes = {"kt"},
         .tools = {"kotlinc"},
         .package = "kotlin",
         .copy = "Solution.kt",
         .dialects = {{"Kotlin"}},
         .build = "{tool} {source} -include-runtime -d solution.jar",
         .run = java + " -jar {out}/solution.jar"},
        {.suffixes = {"cs"},
         .tools = {"mcs", "csc"},
         .package = "mono-mcs",
         .copy = "solution.cs",
         .dialects = {{"C#"}},
         .build = "{tool} -optimize+ -debug -define:ONLINE_JUDGE -out:solution.exe {source}",
         .run = bySystem("{out}/solution.exe", "mono --debug {out}/solution.exe")},
        {.suffixes = {"go"},
         .tools = {"go"},
         .package = "golang-go",
         .copy = "solution.go",
         .dialects = {{"Go"}},
         .build = "{tool} build -o solution.exe {source}"},
        {.suffixes = {"rs"},
         .tools = {"rustc"},
         .package = "rustc",
         .copy = "solution.rs",
         .dialects = {{"Rust", "--edition=2021"}, {"Rust", "--edition=2015"}},
         .build = "{tool} -O --cfg ONLINE_JUDGE -o solution.exe {source}"},
        {.suffixes = {"js", "mjs", "cjs"},
         .tools = {"node", "nodejs"},
         .package = "nodejs",
         .dialects = {{"JavaScript"}},
         .build = "{tool} --check {source}",
         .run = bySystem("{tool} {source}", "{tool} --stack-size={kb} {source}")},
    };
}

} // namespace

const QList<Toolchain>& toolchains() {
    static const QList<Toolchain> table = makeToolchains();
    return table;
}

const Toolchain* toolchainFor(const QFileInfo& file) {
    const auto found = std::ranges::find_if(
        toolchains(), [&](const Toolchain& row) { return row.suffixes.contains(file.suffix().toLower()); });
    return file.isFile() && found != toolchains().end() ? &*found : nullptr;
}

bool namesSeveralPrograms(const QStringList& words) {
    const auto sources = std::ranges::count_if(
        words, [](const QString& word) { return toolchainFor(QFileInfo(word)) != nullptr; });
    const QFileInfo first(words.value(0));
    // A command may take sources as its arguments, and may have the name of a folder.
    const bool command = !toolchainFor(first) && !QStandardPaths::findExecutable(first.filePath()).isEmpty();
    return !command && first.exists() && (first.isDir() || sources > 1);
}

} // namespace lineup::app
