// Tests the supervisor and the console on Windows. There is no Qt Test here, so it is a plain program. With
// arguments, it is the program under test, and behaves as the first one says.
#include "io/terminal.h"
#include "io/wide_windows.h"
#include "judge/supervisor/protocol.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

using namespace lineup;
using supervisor::End;

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
    std::cerr << (holds ? "PASS : " : "FAIL! : ") << what << '\n';
    failures += holds ? 0 : 1;
}

std::filesystem::path self() {
    std::wstring path(MAX_PATH, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), MAX_PATH));
    return path;
}

std::filesystem::path longNameOf(const std::filesystem::path& path) {
    std::wstring name(MAX_PATH, L'\0');
    name.resize(GetLongPathNameW(path.c_str(), name.data(), MAX_PATH));
    return name;
}

std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

PROCESS_INFORMATION launch(std::wstring commandLine, DWORD flags, HANDLE input = nullptr,
                           HANDLE output = nullptr) {
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input;
    startup.hStdOutput = output;
    PROCESS_INFORMATION started{};
    CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup,
                   &started);
    return started;
}

int showOnConsole() {
    std::FILE* console = std::fopen("CONOUT$", "w+");
    app::writeUtf8(console, "“ферзь”");
    std::wstring shown(7, L'\0');
    DWORD count = 0;
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    ReadConsoleOutputCharacterW(screen, shown.data(), shown.size(), {0, 0}, &count);
    return app::isTerminal(console) && shown == L"“ферзь”" ? 0 : 1;
}

int behave(const std::vector<std::wstring>& words) {
    const std::wstring& habit = words.front();
    app::openStreams();
    if (habit == L"console")
        return showOnConsole();
    if (habit == L"sharers") {
        std::array<DWORD, 8> ids{};
        return static_cast<int>(GetConsoleProcessList(ids.data(), ids.size()));
    }
    if (habit == L"ascii")
        return std::ranges::max(std::filesystem::current_path().wstring() + GetCommandLineW()) < 128 ? 0 : 1;
    if (habit == L"echo") {
        std::cout << std::cin.rdbuf() << utf8(longNameOf(std::filesystem::current_path()).filename()) << '|'
                  << std::getenv("TMP");
        for (const std::wstring& word : words)
            std::cout << '|' << utf8(word);
    }
    if (habit == L"parent")
        std::cout << launch(L'"' + self().wstring() + L"\" sleep", CREATE_NEW_PROCESS_GROUP).dwProcessId
                  << std::flush;
    const std::string hoard(habit == L"hoard" ? 300 << 20 : 0, 'x');
    if (habit == L"sleep" || habit == L"hoard" || words.back() == L"sleep")
        Sleep(60'000);
    for (const volatile bool spinning = habit == L"spin"; spinning;) {
    }
    if (habit == L"flood")
        std::cout << std::string(2 << 20, 'x');
    if (habit == L"stray" || habit == L"divide")
        RaiseException(habit == L"stray" ? EXCEPTION_ACCESS_VIOLATION : EXCEPTION_INT_DIVIDE_BY_ZERO, 0, 0,
                       nullptr);
    return habit == L"fail" ? -1 : static_cast<int>(hoard.size());
}

/// The real supervisor, behind pipes as Lineup has it.
class Supervisor {
public:
    Supervisor() {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        std::array<HANDLE, 2> theirs{};
        CreatePipe(theirs.data(), &m_orders, &inherited, 0);
        CreatePipe(&m_outcomes, &theirs[1], &inherited, 0);
        SetHandleInformation(m_orders, HANDLE_FLAG_INHERIT, 0);
        launch(L'"' + self().replace_filename("lineup-supervisor.exe").wstring() + L'"', CREATE_NO_WINDOW,
               theirs[0], theirs[1]);
        for (HANDLE end : theirs)
            CloseHandle(end);
        std::filesystem::create_directories(m_folder);
        std::ofstream(m_folder / "in", std::ios::binary) << "e2\ne4\n";
    }

    void request(std::vector<std::string> words, std::int64_t milliseconds = 20'000,
                 const std::string& program = utf8(self())) {
        words.insert(words.begin(), program);
        std::ostringstream text;
        text << supervisor::Request{{milliseconds * 1000, 256 << 20},
                                    words,
                                    {"TMP=scratch"},
                                    utf8(m_folder),
                                    utf8(m_folder / "in"),
                                    utf8(m_folder / "out"),
                                    utf8(m_folder / "err")};
        DWORD count = 0;
        WriteFile(m_orders, text.str().data(), text.str().size(), &count, nullptr);
    }

    supervisor::Outcome outcome() {
        std::string line(200, '\0');
        DWORD count = 0;
        ReadFile(m_outcomes, line.data(), line.size(), &count, nullptr);
        supervisor::Outcome outcome{End::NotStarted};
        std::istringstream(line) >> outcome;
        return outcome;
    }

    supervisor::Outcome run(const std::vector<std::string>& words, std::int64_t milliseconds = 20'000) {
        request(words, milliseconds);
        return outcome();
    }

    void hangUp() { CloseHandle(m_orders); }
    std::string output() const { return contentsOf(m_folder / "out"); }

private:
    std::filesystem::path m_folder = self().replace_filename(L"7Б класс");
    HANDLE m_orders = nullptr;
    HANDLE m_outcomes = nullptr;
};

bool isGone(const std::string& id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, std::stoul(id));
    return !process || WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
}

} // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage,readability-identifier-naming)
int wmain(int argc, wchar_t** argv) {
    if (argc > 1)
        return behave({argv + 1, argv + argc});
    Supervisor supervisor;
    const auto echo = supervisor.run({"echo", "а б", "", "\"q\" \\", "\\\\\"", "a&b"});
    expect(echo.end == End::Exited && echo.code == 0, "a program runs");
    expect(supervisor.output() == "e2\ne4\n7Б класс|scratch|echo|а б||\"q\" \\|\\\\\"|a&b",
           "it gets its input, folder, environment and arguments unchanged");
    const std::filesystem::path copy = self().replace_filename(L"7Б класс") / "copy.exe";
    std::filesystem::remove(copy);
    std::filesystem::copy_file(self(), copy);
    supervisor.request({"ascii"}, 20'000, utf8(copy));
    const auto ascii = supervisor.outcome();
    expect(ascii.end == End::Exited && ascii.code == 0, "it sees its folder and its own path in ASCII");
    expect(supervisor.run({"fail"}).code == -1, "its exit status comes back");
    expect(supervisor.run({"stray"}).end == End::BadAccess, "a bad memory access is named");
    expect(supervisor.run({"divide"}).end == End::BadArithmetic, "a division by zero is named");
    const auto spin = supervisor.run({"spin"}, 500);
    expect(spin.end == End::TimedOut && spin.usage.microseconds > 500'000, "processor time is limited");
    expect(supervisor.run({"sleep"}, 1000).end == End::IdleTooLong, "waiting is limited");
    const auto hoard = supervisor.run({"hoard"});
    expect(hoard.end == End::OutOfMemory && hoard.usage.bytes > 256 << 20, "memory is limited");
    expect(supervisor.run({"flood"}).end == End::OutputTooLarge, "output is limited");
    expect(supervisor.run({"parent"}).end == End::Exited && isGone(supervisor.output()),
           "a child does not outlive the run");
    const auto console = supervisor.run({"console"});
    expect(console.end == End::Exited && console.code == 0, "a console shows UTF-8 as it is meant");
    expect(supervisor.run({"sharers"}).code == 2, "a program shares the supervisor's console");
    supervisor.request({}, 1000, "C:/absent.exe");
    const auto absent = supervisor.outcome();
    expect(absent.end == End::NotStarted && absent.code == ERROR_FILE_NOT_FOUND,
           "a missing program says why");

    supervisor.request({"parent", "sleep"});
    for (int wait = 0; wait < 600 && supervisor.output().empty(); ++wait)
        Sleep(100);
    supervisor.hangUp();
    expect(supervisor.outcome().end == End::Cancelled && isGone(supervisor.output()),
           "hanging up stops it all");
    return failures;
}
