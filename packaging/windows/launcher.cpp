// softkey.com, which a command prompt prefers to softkey.exe. A prompt does not wait for a program that has windows,
// and a program without them opens a console when it is double-clicked. So this one runs the other, and waits.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cstdio>
#include <cwchar>

// The program hears Ctrl+C and the closing of the console too, and must have its time to save.
static BOOL WINAPI leaveToProgram(DWORD /*event*/) {
    Sleep(INFINITE);
    return TRUE;
}

int main() {
    constexpr int kUnusable = 2;
    constexpr DWORD kLongestPath = 1 << 15;
    static wchar_t program[kLongestPath];
    const DWORD length = GetModuleFileNameW(nullptr, program, kLongestPath);
    std::wmemcpy(program + length - 3, L"exe", 3);

    SetConsoleCtrlHandler(leaveToProgram, TRUE);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &started)) {
        std::fputs("softkey: softkey.exe cannot be started; keep it in the same folder as softkey.com\n", stderr);
        return kUnusable;
    }
    // If this process is killed, so is the program.
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, started.hProcess);

    DWORD status = kUnusable;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
