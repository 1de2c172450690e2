#include "host/workbench/workers.h"

#include <thread>

#include "base/os/environment.h"

namespace softkey::host {
namespace {

constexpr std::chrono::milliseconds kPollInterval(10);

}  // namespace

Workers::Workers(Limits limits) : limits_(limits) {
    // A worker makes and drops checkpoints all the time. By default the C library hands each back to the kernel, and
    // then takes a fault for every page of the next. It reads this only as a process starts.
    if (!environmentVariable("GLIBC_TUNABLES").empty()) return;
    setEnvironmentVariable("GLIBC_TUNABLES",
                           "glibc.malloc.mmap_threshold=0x2000000:glibc.malloc.trim_threshold=0x4000000:"
                           "glibc.malloc.hugetlb=1");
}

void Workers::start(size_t job, const std::vector<std::string>& arguments, std::string_view input) {
    ChildProcess process = ChildProcess::startSelf(arguments);
    // One that cannot read it has died, which poll() then reports.
    process.write(input);
    process.endInput();
    workers_.push_back({job, std::move(process), std::chrono::steady_clock::now() + limits_.wall});
}

void Workers::enforceLimits(Worker& worker) const {
    // A limit on address space would not do: a VM's arena and a GL driver reserve far more than they touch.
    if (worker.process.residentBytes() > limits_.residentBytes) {
        worker.killedFor = Ending::Kind::OutOfMemory;
    } else if (std::chrono::steady_clock::now() > worker.deadline) {
        worker.killedFor = Ending::Kind::OutOfTime;
    } else {
        return;
    }
    worker.process.kill();
}

std::vector<Workers::Ending> Workers::poll() {
    using enum Ending::Kind;
    std::this_thread::sleep_for(kPollInterval);
    std::vector<Ending> endings;
    std::erase_if(workers_, [&](Worker& worker) {
        const std::optional<ProcessEnding> ended = worker.process.poll();
        if (!ended) {
            enforceLimits(worker);
            return false;
        }
        Ending& ending = endings.emplace_back(Ending{worker.job, worker.killedFor, {}});
        if (worker.killedFor == Finished && !ended->succeeded) {
            ending.kind = ended->reachedCpuLimit ? OutOfTime : Died;
            ending.cause = ended->cause;
        }
        return true;
    });
    return endings;
}

}  // namespace softkey::host
