#include "judge/warden/meter.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace lineup::warden {
namespace {

constexpr std::int64_t microsecondsPerSecond = 1'000'000;
constexpr std::array stopSignals{SIGTERM, SIGHUP, SIGINT};

volatile std::sig_atomic_t dismissed = 0;

/// Empty where there is no /proc. Time and memory are then known only once the program has ended.
std::vector<pid_t> descendantsOf(pid_t parent) {
    std::vector<pid_t> found;
    std::error_code gone;
    for (std::filesystem::directory_iterator thread("/proc/" + std::to_string(parent) + "/task", gone);
         thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
        std::ifstream children(thread->path() / "children");
        for (pid_t child = 0; children >> child;) {
            found.push_back(child);
            std::ranges::copy(descendantsOf(child), std::back_inserter(found));
        }
    }
    return found;
}

Usage usageNow() {
    // Places among the fields that follow the name in proc(5).
    constexpr std::size_t firstTime = 11;
    constexpr std::size_t lastTime = 14;
    constexpr std::size_t residentPages = 21;
    Usage usage;
    for (const pid_t process : descendantsOf(::getpid())) {
        std::string line;
        std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), line);
        std::istringstream rest(line.substr(line.rfind(')') + 1));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(rest), {});
        if (fields.size() <= residentPages)
            continue;
        for (std::size_t field = firstTime; field <= lastTime; ++field)
            usage.microseconds += std::stoll(fields[field]) * microsecondsPerSecond / ::sysconf(_SC_CLK_TCK);
        usage.bytes += std::stoll(fields[residentPages]) * ::sysconf(_SC_PAGESIZE);
    }
    return usage;
}

void add(Usage& usage, const rusage& ended) {
#ifdef __APPLE__
    constexpr std::int64_t memoryUnit = 1;
#else
    constexpr std::int64_t memoryUnit = 1024;
#endif
    for (const timeval& time : {ended.ru_utime, ended.ru_stime})
        usage.microseconds += (time.tv_sec * microsecondsPerSecond) + time.tv_usec;
    usage.bytes = std::max(usage.bytes, ended.ru_maxrss * memoryUnit);
}

bool redirect(int stream, const std::string& path, int flags) {
    return ::dup2(::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR), stream) == stream;
}

void setLimit(decltype(RLIMIT_STACK) resource, std::int64_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
    ::setrlimit(resource, &limit);
}

/// Turns this process into the program. It returns only on failure.
void become(Order order) {
    ::setsid();
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_STACK, order.limit.bytes);
    setLimit(RLIMIT_CPU, (order.limit.microseconds / microsecondsPerSecond) + 2);
    for (std::string& variable : order.environment)
        ::putenv(variable.data());
    std::vector<char*> words(order.words.size() + 1);
    std::ranges::transform(order.words, words.begin(), [](std::string& word) { return word.data(); });
    constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
    if (redirect(STDIN_FILENO, order.input, O_RDONLY) && redirect(STDOUT_FILENO, order.output, anew) &&
        redirect(STDERR_FILENO, order.errors, anew) &&
        (order.folder.empty() || ::chdir(order.folder.c_str()) == 0))
        ::execv(words.front(), words.data());
}

/// Nothing, with errno set, if it cannot be started.
std::optional<pid_t> start(const Order& order) {
    // The pipe closes unused when the program starts, and carries errno when it does not.
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        return std::nullopt;
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    const pid_t child = ::fork();
    if (child == 0) {
        become(order);
        const int failure = errno;
        std::_Exit(::write(ends[1], &failure, sizeof failure) > 0 ? 1 : 2);
    }
    int failure = child < 0 ? errno : 0;
    ::close(ends[1]);
    if (::read(ends[0], &failure, sizeof failure) > 0)
        ::waitpid(child, nullptr, 0);
    ::close(ends[0]);
    errno = failure;
    return failure == 0 ? std::optional(child) : std::nullopt;
}

/// Sleeps until a child ends or a reading is due, and says whether Lineup has hung up.
bool isCalledOff() {
    fd_set orders;
    FD_ZERO(&orders);
    FD_SET(STDIN_FILENO, &orders);
    sigset_t none;
    sigemptyset(&none);
    const timespec pause{0, std::chrono::nanoseconds(Meter::interval).count()};
    return ::pselect(STDIN_FILENO + 1, &orders, nullptr, nullptr, &pause, &none) > 0 || dismissed != 0;
}

/// Stops all that is left, and adds up what it used. Orphans come to the warden, whatever their group.
void sweep(pid_t program, Usage& usage) {
    ::kill(-program, SIGKILL);
    rusage ended{};
    for (pid_t child = 0; (child = ::wait4(-1, nullptr, WNOHANG, &ended)) >= 0; ended = {}) {
        if (child == 0) {
            for (const pid_t process : descendantsOf(::getpid()))
                ::kill(process, SIGKILL);
            ::wait4(-1, nullptr, 0, &ended);
        }
        add(usage, ended);
    }
}

End endFor(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS: return End::BadAccess;
    case SIGFPE: return End::BadArithmetic;
    case SIGILL:
    case SIGTRAP: return End::BadInstruction;
    case SIGABRT: return End::Aborted;
    default: return End::Killed;
    }
}

} // namespace

void takeOffice() {
    ::setsid();
#ifdef __linux__
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    // Signals arrive only in `isCalledOff`, so none can slip in just before it sleeps.
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGCHLD);
    std::signal(SIGCHLD, [](int) {});
    for (const int signal : stopSignals) {
        sigaddset(&held, signal);
        std::signal(signal, [](int) { dismissed = 1; });
    }
    ::sigprocmask(SIG_BLOCK, &held, nullptr);
}

Outcome run(const Order& order) {
    Meter meter(order);
    const auto program = start(order);
    if (!program)
        return {End::NotStarted, errno};

    Usage usage;
    int status = 0;
    std::optional<End> end;
    while (!end) {
        rusage ended{};
        if (isCalledOff()) {
            end = End::Cancelled;
        } else if (::wait4(*program, &status, WNOHANG, &ended) == *program) {
            end = WIFSIGNALED(status) ? endFor(WTERMSIG(status)) : End::Exited;
            add(usage, ended);
        } else {
            end = meter.read(usageNow());
        }
    }
    sweep(*program, usage);
    return meter.close(*end, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), usage);
}

} // namespace lineup::warden
