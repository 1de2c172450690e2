#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "base/os/process.h"

namespace softkey::host {

// Runs jobs in processes of their own, so that none can take the others with it.
// Those that still run when this object goes are killed.
class Workers {
public:
    struct Limits {
        // For a process that is stuck without using the processor.
        std::chrono::seconds wall;
        size_t residentBytes;
    };
    struct Ending {
        enum class Kind { Finished, OutOfTime, OutOfMemory, Died };

        size_t job;
        Kind kind;
        // Of Died: "signal 11 (Segmentation fault)" or "status 2".
        std::string cause;
    };

    explicit Workers(Limits limits);

    // Starts this program with the arguments, and the input as its standard input. It must call becomeWorker.
    void start(size_t job, const std::vector<std::string>& arguments, std::string_view input);
    size_t running() const { return workers_.size(); }
    // Waits a moment, enforces the limits, and gives the jobs that have ended.
    std::vector<Ending> poll();

private:
    struct Worker {
        size_t job;
        ChildProcess process;
        std::chrono::steady_clock::time_point deadline;
        // Why it was killed, if it was.
        Ending::Kind killedFor = Ending::Kind::Finished;
    };

    void enforceLimits(Worker& worker) const;

    Limits limits_;
    std::vector<Worker> workers_;
};

}  // namespace softkey::host
