#include "base/os/signals.h"

#include <atomic>

#include "base/os/windows/win32.h"

namespace softkey {
namespace {

std::atomic<bool> stopRequested;
std::atomic<bool> threadDumpRequested;

// It runs on a thread of its own. Where it gives false, Windows ends the program.
BOOL WINAPI onConsoleEvent(DWORD event) {
    if (event == CTRL_BREAK_EVENT) return threadDumpRequested = true;
    const bool wasRequested = stopRequested.exchange(true);
    // A second Ctrl+C ends the program at once.
    if (event == CTRL_C_EVENT) return !wasRequested;
    // The console is closing. The program lives until this returns, or for the five seconds that Windows allows.
    Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void handleSignals() {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

bool isStopRequested() {
    return stopRequested;
}

bool takeThreadDumpRequest() {
    return threadDumpRequested.exchange(false);
}

}  // namespace softkey
