#include "host/workbench/workers.h"

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <thread>

namespace softkey::host {
namespace {

constexpr std::chrono::milliseconds kPollInterval(10);

// A limit on address space would not do: a VM's arena and a GL driver reserve far more than they touch.
size_t residentBytesOf(pid_t pid) {
    std::ifstream statm(fmt::format("/proc/{}/statm", pid));
    size_t total = 0;
    size_t resident = 0;
    statm >> total >> resident;
    return resident * sysconf(_SC_PAGESIZE);
}

[[noreturn]] void becomeWorker(std::chrono::seconds cpuLimit, const std::function<int()>& work) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The parent hears Ctrl+C too, and ends its workers before they can take it for the end of their runs.
    for (const int number : {SIGINT, SIGHUP}) std::signal(number, SIG_IGN);
    std::signal(SIGTERM, SIG_DFL);
    const auto seconds = static_cast<rlim_t>(cpuLimit.count());
    const rlimit cpu{seconds, seconds + 1};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CPU, &cpu);
    setrlimit(RLIMIT_CORE, &noCore);
    try {
        _exit(work());
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
}

}  // namespace

Workers::~Workers() {
    for (const Worker& worker : workers_) {
        kill(worker.pid, SIGKILL);
        waitpid(worker.pid, nullptr, 0);
    }
}

void Workers::start(size_t job, const std::function<int()>& work) {
    std::fflush(nullptr);
    const pid_t pid = fork();
    if (pid < 0) throw std::runtime_error(fmt::format("cannot start a process: {}", std::strerror(errno)));
    if (pid == 0) becomeWorker(limits_.cpu, work);
    workers_.push_back({job, pid, std::chrono::steady_clock::now() + limits_.wall});
}

void Workers::enforceLimits(Worker& worker) const {
    if (residentBytesOf(worker.pid) > limits_.residentBytes) {
        worker.killedFor = Ending::Kind::OutOfMemory;
    } else if (std::chrono::steady_clock::now() > worker.deadline) {
        worker.killedFor = Ending::Kind::OutOfTime;
    } else {
        return;
    }
    kill(worker.pid, SIGKILL);
}

std::vector<Workers::Ending> Workers::poll() {
    using enum Ending::Kind;
    std::this_thread::sleep_for(kPollInterval);
    std::vector<Ending> endings;
    std::erase_if(workers_, [&](Worker& worker) {
        int status = 0;
        if (waitpid(worker.pid, &status, WNOHANG) != worker.pid) {
            enforceLimits(worker);
            return false;
        }
        Ending& ending = endings.emplace_back(Ending{worker.job, worker.killedFor, {}});
        if (worker.killedFor != Finished) return true;
        if (WIFSIGNALED(status)) {
            ending.kind = WTERMSIG(status) == SIGXCPU ? OutOfTime : Died;
            ending.cause = fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
        } else if (WEXITSTATUS(status) != 0) {
            ending.kind = Died;
            ending.cause = fmt::format("status {}", WEXITSTATUS(status));
        }
        return true;
    });
    return endings;
}

}  // namespace softkey::host
