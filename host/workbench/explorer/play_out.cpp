#include "host/workbench/explorer/play_out.h"

#include <deque>

namespace softkey::host {
namespace {

bool hasExited(Session& session) {
    return session.phone(1).status() == PhoneStatus::Exited;
}

// Goes back to the latest mark from which the MIDlet does not exit by itself.
bool takeBackExit(Session& session, RunObserver& observer, std::deque<RunObserver::Mark>& recent, Time allowance) {
    const RunObserver::Mark exited = observer.mark(session);
    for (; !recent.empty() && observer.undoneEffort() < allowance; recent.pop_back()) {
        observer.goBack(session, recent.back());
        observer.runUntil(session, exited.checkpoint.time + Hands::kBeat);
        if (hasExited(session)) continue;
        observer.goBack(session, recent.back());
        return true;
    }
    observer.goBack(session, exited);
    return false;
}

}  // namespace

bool playOut(Session& session, RunObserver& observer, Hands& hands, const Habit& habit, Time allowance) {
    constexpr size_t kMostMarks = 12;
    // Most games never exit, so marks are few until one has.
    int beatsPerMark = 8;
    std::deque<RunObserver::Mark> recent;
    while (!hands.isOver() || hasExited(session)) {
        if (hasExited(session)) {
            if (!takeBackExit(session, observer, recent, allowance)) return false;
            hands.wait(Hands::kBeat);
            beatsPerMark = 1;
        }
        if (recent.size() == kMostMarks) recent.pop_front();
        recent.push_back(observer.mark(session));
        for (int beat = 0; beat < beatsPerMark && !hands.isOver() && !hasExited(session); ++beat) hands.play(habit);
    }
    return true;
}

}  // namespace softkey::host
