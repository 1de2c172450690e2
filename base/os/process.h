#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/file_descriptor.h"

namespace softkey {

// ---- This process ----

int processId();
// A path that leads to the running program's file.
std::string programPath();
// How many processors it may run on.
int usableCores();
bool isStderrATerminal();
// Drops whatever is written to stderr from now on.
void silenceStderr();
// Makes it die once this much real time has passed.
void dieAfter(std::chrono::seconds patience);
// Makes it a worker: one that dies with its parent or at this much processor time, and leaves no core file.
void becomeWorker(std::chrono::seconds cpuLimit);

// ---- Others ----

struct ProcessEnding {
    bool succeeded = false;
    bool reachedCpuLimit = false;
    // Such as "signal 11 (Segmentation fault)" or "status 2".
    std::string cause;
};

// A process that this one has started. If nobody has seen it end, it is killed when this object goes.
// One that cannot be started is a std::system_error.
class ChildProcess {
public:
    // Runs `work` in a copy of this process, which must have no other threads. `work` gives the exit status.
    static ChildProcess fork(const std::function<int()>& work);
    // Starts a program from the PATH that reads what is given to write(). Ctrl+C does not reach it.
    static ChildProcess pipeTo(const std::vector<std::string>& command);

    ChildProcess(ChildProcess&& other) noexcept;
    ChildProcess& operator=(ChildProcess&& other) noexcept;
    ~ChildProcess();

    // False if it has stopped reading.
    bool write(std::string_view bytes) const;
    size_t residentBytes() const;
    void kill() const;
    // Nothing while it runs.
    std::optional<ProcessEnding> poll();
    // Ends its input, and waits for it to end.
    ProcessEnding wait();

private:
    explicit ChildProcess(int id, FileDescriptor input = {}) : id_(id), input_(std::move(input)) {}

    // It is 0 once the process has gone.
    int id_;
    FileDescriptor input_;
    ProcessEnding ending_;
};

}  // namespace softkey
