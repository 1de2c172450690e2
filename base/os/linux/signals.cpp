#include "base/os/signals.h"

#include <atomic>
#include <csignal>

namespace softkey {
namespace {

std::atomic<bool> stopRequested;
std::atomic<bool> threadDumpRequested;

void onSignal(int number) {
    (number == SIGQUIT ? threadDumpRequested : stopRequested) = true;
}

}  // namespace

void handleSignals() {
    for (const int number : {SIGTERM, SIGINT, SIGHUP, SIGQUIT}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // under nohup
        action.sa_handler = onSignal;
        // A second Ctrl+C ends the program at once.
        action.sa_flags = SA_RESTART | (number == SIGINT ? SA_RESETHAND : 0);
        sigaction(number, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isStopRequested() {
    return stopRequested;
}

bool takeThreadDumpRequest() {
    return threadDumpRequested.exchange(false);
}

}  // namespace softkey
