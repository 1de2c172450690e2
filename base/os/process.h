#pragma once

#include <chrono>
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
// What all its threads have used.
std::chrono::duration<double> processorTime();
// Makes it a worker: one that dies with its parent or at this much processor time, and leaves no core file.
void becomeWorker(std::chrono::seconds cpuLimit);

// Waits for its end.
std::string readStandardInput();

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
    // Starts this program again, with these arguments. It reads what is given to write(), by readStandardInput().
    static ChildProcess startSelf(const std::vector<std::string>& arguments);
    // Starts a program from the PATH that reads what is given to write(). Ctrl+C does not reach it.
    static ChildProcess pipeTo(const std::vector<std::string>& command);

    ChildProcess(ChildProcess&& other) noexcept;
    ChildProcess& operator=(ChildProcess&& other) noexcept;
    ~ChildProcess();

    // False if it has stopped reading.
    bool write(std::string_view bytes) const;
    void endInput() { input_ = {}; }
    size_t residentBytes() const;
    void kill() const;
    // Nothing while it runs.
    std::optional<ProcessEnding> poll();
    // Ends its input, and waits for it to end.
    ProcessEnding wait();

private:
    ChildProcess(int id, FileDescriptor input) : id_(id), input_(std::move(input)) {}
    static ChildProcess start(const std::string& program, const std::vector<std::string>& command, bool hearsCtrlC);

    // On Windows it is a handle. It is 0 once the process has gone.
    int id_;
    FileDescriptor input_;
    ProcessEnding ending_;
};

}  // namespace softkey
