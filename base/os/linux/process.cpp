#include "base/os/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>
#include <fstream>
#include <system_error>

namespace softkey {
namespace {

[[noreturn]] void throwCannotStart(int error) {
    throw std::system_error(error, std::generic_category(), "cannot start a process");
}

ProcessEnding endingOf(int status) {
    if (!WIFSIGNALED(status)) return {status == 0, false, fmt::format("status {}", WEXITSTATUS(status))};
    const int number = WTERMSIG(status);
    return {false, number == SIGXCPU, fmt::format("signal {} ({})", number, strsignal(number))};
}

}  // namespace

int processId() {
    return getpid();
}

std::string programPath() {
    return "/proc/self/exe";
}

int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::chrono::duration<double> processorTime() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void becomeWorker(std::chrono::seconds cpuLimit) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The parent hears Ctrl+C too, and ends its workers before they can take it for the end of their runs.
    for (const int number : {SIGINT, SIGHUP}) std::signal(number, SIG_IGN);
    std::signal(SIGTERM, SIG_DFL);
    const auto seconds = static_cast<rlim_t>(cpuLimit.count());
    const rlimit cpu{seconds, seconds + 1};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CPU, &cpu);
    setrlimit(RLIMIT_CORE, &noCore);
}

ChildProcess ChildProcess::startSelf(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{program_invocation_name};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return start(programPath(), command, true);
}

ChildProcess ChildProcess::pipeTo(const std::vector<std::string>& command) {
    return start(command.at(0), command, false);
}

ChildProcess ChildProcess::start(const std::string& program, const std::vector<std::string>& command, bool hearsCtrlC) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throwCannotStart(errno);
    const FileDescriptor theirEnd(ends[0]);
    FileDescriptor ourEnd(ends[1]);
    std::vector<char*> arguments(command.size() + 1);
    for (size_t index = 0; index < command.size(); ++index)
        arguments[index] = const_cast<char*>(command[index].c_str());

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirEnd.get(), STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (!hearsCtrlC) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error = posix_spawnp(&id, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throwCannotStart(error);
    return {id, std::move(ourEnd)};
}

size_t ChildProcess::residentBytes() const {
    std::ifstream statm(fmt::format("/proc/{}/statm", id_));
    size_t total = 0;
    size_t resident = 0;
    statm >> total >> resident;
    return resident * sysconf(_SC_PAGESIZE);
}

void ChildProcess::kill() const {
    if (id_ > 0) ::kill(id_, SIGKILL);
}

std::optional<ProcessEnding> ChildProcess::poll() {
    if (id_ == 0) return ending_;
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) != id_) return std::nullopt;
    id_ = 0;
    return ending_ = endingOf(status);
}

ProcessEnding ChildProcess::wait() {
    input_ = {};
    int status = 0;
    if (id_ > 0 && TEMP_FAILURE_RETRY(waitpid(id_, &status, 0)) == id_) ending_ = endingOf(status);
    id_ = 0;
    return ending_;
}

}  // namespace softkey
