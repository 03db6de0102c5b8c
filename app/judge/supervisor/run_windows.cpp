#include "io/wide_windows.h"
#include "judge/supervisor/limit_monitor.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <ranges>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>

namespace lineup::supervisor {
namespace {

using app::widened;
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle owned(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

Handle openForChild(const std::string& path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(CreateFileW(widened(path).c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited, creation,
                             FILE_ATTRIBUTE_TEMPORARY, nullptr));
}

/// MinGW's tools fail on a path that has a space or is not ASCII. A short name has neither, if there is one.
std::filesystem::path shortNameOf(const std::wstring& folder) {
    std::array<wchar_t, MAX_PATH> shortName{};
    const DWORD length = GetShortPathNameW(folder.c_str(), shortName.data(), MAX_PATH);
    if (length == 0 || length >= MAX_PATH)
        return folder;
    return shortName.data();
}

/// A program splits its own command line, by rules in which backslashes matter only before a quote.
std::string quotedArgument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\"&|<>^()") == std::string::npos)
        return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"')
            text.append(backslashes + 1, '\\');
        text += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    text.append(backslashes, '\\');
    return text + '"';
}

std::wstring commandLineOf(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& word : arguments | std::views::drop(1))
        line += ' ' + quotedArgument(word);
    const std::filesystem::path program = std::filesystem::path(widened(arguments.front())).make_preferred();
    return L'"' + (shortNameOf(program.parent_path()) / program.filename()).wstring() + L'"' + widened(line);
}

/// A program inherits the supervisor's variables, which are reset for each run.
void setEnvironment(const Request& request) {
    static wchar_t* const original = GetEnvironmentStringsW();
    SetEnvironmentStringsW(original);
    for (const std::string& variable : request.environment) {
        const std::size_t equals = variable.find('=');
        const std::wstring name = widened(variable.substr(0, equals));
        const std::wstring value = widened(variable.substr(equals + 1));
        SetEnvironmentVariableW(name.c_str(), value.c_str());
    }
}

struct Started {
    Handle process = owned(nullptr);
    Handle thread = owned(nullptr);
    DWORD error = ERROR_SUCCESS; ///< Why the program did not start, if the handles are null.
};

/// The program starts suspended, so that it cannot create a child before it is in the job. It shares
/// the supervisor's hidden console, since a new one takes longer to start than most tests take to run.
Started start(const Request& request, HANDLE job) {
    setEnvironment(request);
    const std::filesystem::path folder = shortNameOf(widened(request.folder));
    const Handle input = openForChild(request.input, GENERIC_READ, OPEN_EXISTING);
    if (!input)
        return {.error = GetLastError()};
    const Handle output = openForChild(request.output, GENERIC_WRITE, CREATE_ALWAYS);
    if (!output)
        return {.error = GetLastError()};
    const Handle errors = openForChild(request.errors, GENERIC_WRITE, CREATE_ALWAYS);
    if (!errors)
        return {.error = GetLastError()};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input.get();
    startup.hStdOutput = output.get();
    startup.hStdError = errors.get();
    std::wstring commandLine = commandLineOf(request.arguments);
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                        folder.empty() ? nullptr : folder.c_str(), &startup, &started))
        return {.error = GetLastError()};
    Started program{.process = owned(started.hProcess), .thread = owned(started.hThread)};
    if (!AssignProcessToJobObject(job, started.hProcess)) {
        const DWORD error = GetLastError();
        TerminateProcess(started.hProcess, 1);
        return {.error = error};
    }
    ResumeThread(started.hThread);
    return program;
}

/// The layout of JOBOBJECT_BASIC_PROCESS_ID_LIST, which itself has room for only one id.
struct ProcessIdList {
    static constexpr std::size_t capacity = 256;

    DWORD assigned = 0;
    DWORD listed = 0;
    std::array<ULONG_PTR, capacity> ids{};
};

std::vector<Handle> processesIn(HANDLE job) {
    ProcessIdList list;
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<Handle> processes;
    processes.reserve(list.listed);
    for (DWORD i = 0; i < list.listed; ++i)
        processes.push_back(owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE,
                                              FALSE, static_cast<DWORD>(list.ids.at(i)))));
    return processes;
}

std::int64_t peakMemoryOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return static_cast<std::int64_t>(memory.PeakWorkingSetSize);
}

/// Wine keeps no time for a job or for another process, but it does for a thread.
std::int64_t microsecondsOf(HANDLE job, HANDLE mainThread) {
    constexpr int ticksPerMicrosecond = 10;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &all, sizeof all, nullptr);
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(mainThread, &created, &ended, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return (std::int64_t{time.dwHighDateTime} << 32) + time.dwLowDateTime;
    };
    return std::max<std::int64_t>(all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart,
                                  ticks(kernel) + ticks(user)) /
           ticksPerMicrosecond;
}

/// Adds up the processes' resident memory, because a job object counts only committed memory.
Usage usageOf(HANDLE job, const Started& program) {
    std::int64_t bytes = 0;
    for (const Handle& process : processesIn(job))
        bytes += peakMemoryOf(process.get());
    return {microsecondsOf(job, program.thread.get()), std::max(bytes, peakMemoryOf(program.process.get()))};
}

bool isInputClosed() {
    return !PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, nullptr, nullptr);
}

End endFor(DWORD status) {
    constexpr DWORD heapCorruption = 0xC0000374;
    constexpr DWORD failFast = 0xC0000409;
    constexpr DWORD firstError = 0xC0000000;
    constexpr DWORD lastError = 0xC0FFFFFF;
    switch (status) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
    case heapCorruption: return End::BadAccess;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: return End::BadArithmetic;
    case EXCEPTION_ILLEGAL_INSTRUCTION: return End::BadInstruction;
    case failFast: return End::Aborted;
    default: return status >= firstError && status <= lastError ? End::Killed : End::Exited;
    }
}

} // namespace

void initSupervisor() {
    _setmode(_fileno(stdin), _O_BINARY);
    // A program's Ctrl+C must not end the supervisor. A crash must end a program, and not open a dialog.
    SetConsoleCtrlHandler(nullptr, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        SetHandleInformation(GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
}

Outcome run(const Request& request) {
    const Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules);
    const Started program = start(request, job.get());
    if (!program.process)
        return {.end = End::NotStarted, .code = program.error};

    LimitMonitor monitor(request);
    DWORD status = 0;
    std::optional<End> end;
    while (!end) {
        if (WaitForSingleObject(program.process.get(), LimitMonitor::interval.count()) == WAIT_OBJECT_0) {
            GetExitCodeProcess(program.process.get(), &status);
            end = endFor(status);
        } else if (isInputClosed()) {
            end = End::Cancelled;
        } else {
            end = monitor.check(usageOf(job.get(), program));
        }
    }
    const Usage usage = usageOf(job.get(), program);
    // Waits for the killed processes to exit, because Windows cannot remove a folder that is in use.
    const std::vector<Handle> left = processesIn(job.get());
    TerminateJobObject(job.get(), 1);
    constexpr DWORD timeoutMilliseconds = 5000;
    for (const Handle& process : left)
        WaitForSingleObject(process.get(), timeoutMilliseconds);
    // An exit status is signed, as in `return -1`. The code of a crash is not.
    const std::int64_t code = end == End::Exited ? static_cast<int>(status) : std::int64_t{status};
    return monitor.finish(*end, code, usage);
}

} // namespace lineup::supervisor
