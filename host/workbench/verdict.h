#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/core/session/phone.h"

namespace softkey::host {

// From the best to the worst.
enum class Verdict { Plays, Starts, Blank, Hung, Crashed, MissingApi, NotAMidlet };

inline constexpr std::string_view kVerdictNames[] = {"plays",   "starts",      "blank",       "hung",
                                                     "crashed", "missing-api", "not-a-midlet"};

inline std::string_view toString(Verdict verdict) {
    return kVerdictNames[static_cast<int>(verdict)];
}
std::optional<Verdict> verdictNamed(std::string_view name);

// An input that changed the picture.
struct Response {
    TimedInput cause;
    bool isAlert = false;
};

// How things stood at the end of a run.
struct Evidence {
    PhoneStatus status = PhoneStatus::Running;
    Time end{0};
    uint64_t frames = 0;
    Time lastFrame{0};
    Time lastChange{0};
    Time lastIdle{0};
    std::optional<Time> lastDetail;
    // When the oldest input arrived that the event thread has not taken.
    Time inputWaitingSince = kNever;
    bool isDeadlocked = false;
    bool ranOutOfTime = false;
    std::optional<Response> response;
    // Those that the JAR refers to and Softkey lacks.
    std::vector<std::string> apisReferred;
    vm::Incidents incidents;
    // As Phone::diagnosis gives it.
    std::string diagnosis;
};

struct Judgement {
    Verdict verdict;
    std::string reason;
};

Judgement judge(const Evidence& evidence);

}  // namespace softkey::host
