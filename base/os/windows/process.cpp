#include "base/os/process.h"

#include <fmt/core.h>

#include "base/os/environment.h"
#include "base/os/paths.h"
#include "base/os/windows/win32.h"
// These need Windows' own header first.
#include <psapi.h>

#include <algorithm>
#include <thread>

namespace softkey {
namespace {

// The exit status of a worker that has used up its processor time.
constexpr DWORD kOutOfProcessorTime = ERROR_NOT_ENOUGH_QUOTA;

[[noreturn]] void throwCannotStart() {
    throw std::system_error(win32::lastError(), "cannot start a process");
}

// A program gets one line of text, which it splits again. Backslashes are doubled where a quote follows them.
std::string commandLineOf(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"') line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

// Windows ends all that is in this job when its last handle closes, which is as this process ends.
HANDLE jobOfChildren() {
    static const HANDLE kJob = [] {
        const HANDLE job = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return job;
    }();
    return kJob;
}

FileDescriptor inheritableCopy(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return win32::own(copy);
}

}  // namespace

int processId() {
    return static_cast<int>(GetCurrentProcessId());
}

std::string programPath() {
    return pathText(win32::textFrom([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); }));
}

int usableCores() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

std::chrono::duration<double> processorTime() {
    using Ticks = std::chrono::duration<uint64_t, std::ratio<1, 10'000'000>>;
    FILETIME unused;
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) { return Ticks(uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime); };
    return ticks(kernel) + ticks(user);
}

void becomeWorker(std::chrono::seconds cpuLimit) {
    // A crash must not wait for someone to close a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    // The parent hears Ctrl+C too, and ends its workers before they can take it for the end of their runs.
    SetConsoleCtrlHandler(nullptr, TRUE);
    std::thread([cpuLimit] {
        while (processorTime() < cpuLimit) std::this_thread::sleep_for(std::chrono::milliseconds(250));
        TerminateProcess(GetCurrentProcess(), kOutOfProcessorTime);
    }).detach();
}

ChildProcess ChildProcess::startSelf(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{programPath()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    ChildProcess child = start(command.front(), command, true);
    AssignProcessToJobObject(jobOfChildren(), win32::handleOf(child.id_));
    return child;
}

ChildProcess ChildProcess::pipeTo(const std::vector<std::string>& command) {
    // Left to itself Windows would also look in the current folder, which may hold anyone's files.
    const std::wstring folders =
        toPath(programPath()).parent_path().native() + L";" + win32::widen(environmentVariable("PATH"));
    const std::wstring name = win32::widen(command.at(0));
    const std::wstring program = win32::textFrom([&](wchar_t* text, DWORD size) {
        return SearchPathW(folders.c_str(), name.c_str(), L".exe", size, text, nullptr);
    });
    if (program.empty()) throwCannotStart();
    return start(win32::narrow(program), command, false);
}

ChildProcess ChildProcess::start(const std::string& program, const std::vector<std::string>& command, bool hearsCtrlC) {
    constexpr DWORD kPipeBytes = 1 << 16;
    HANDLE ends[2];
    if (!CreatePipe(&ends[0], &ends[1], nullptr, kPipeBytes)) throwCannotStart();
    const FileDescriptor theirEnd = win32::own(ends[0]);
    FileDescriptor ourEnd = win32::own(ends[1]);
    const FileDescriptor streams[] = {inheritableCopy(ends[0]), inheritableCopy(GetStdHandle(STD_OUTPUT_HANDLE)),
                                      inheritableCopy(GetStdHandle(STD_ERROR_HANDLE))};
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = win32::handleOf(streams[0]),
                         .hStdOutput = win32::handleOf(streams[1]),
                         .hStdError = win32::handleOf(streams[2])};
    const bool hasConsole = GetConsoleCP() != 0;
    const DWORD flags = (hearsCtrlC ? 0 : CREATE_NEW_PROCESS_GROUP) | (hasConsole ? 0 : CREATE_NO_WINDOW);
    std::wstring line = win32::widen(commandLineOf(command));
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(win32::widen(program).c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                        &startup, &started)) {
        throwCannotStart();
    }
    CloseHandle(started.hThread);
    return {HandleToLong(started.hProcess), std::move(ourEnd)};
}

size_t ChildProcess::residentBytes() const {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(win32::handleOf(id_), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

void ChildProcess::kill() const {
    if (id_ != 0) TerminateProcess(win32::handleOf(id_), ERROR_PROCESS_ABORTED);
}

std::optional<ProcessEnding> ChildProcess::poll() {
    if (id_ != 0 && WaitForSingleObject(win32::handleOf(id_), 0) != WAIT_OBJECT_0) return std::nullopt;
    return wait();
}

ProcessEnding ChildProcess::wait() {
    input_ = {};
    if (id_ == 0) return ending_;
    const FileDescriptor process(std::exchange(id_, 0));
    DWORD status = 0;
    WaitForSingleObject(win32::handleOf(process), INFINITE);
    GetExitCodeProcess(win32::handleOf(process), &status);
    // A process that crashes ends with the code of its exception, such as 0xC0000005.
    const bool crashed = status >> 30 != 0;
    return ending_ = {status == 0, status == kOutOfProcessorTime,
                      crashed ? fmt::format("exception 0x{:X}", status) : fmt::format("status {}", status)};
}

}  // namespace softkey
