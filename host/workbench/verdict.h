#pragma once

#include <algorithm>
#include <optional>
#include <span>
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

// How far a run got.
enum class Stage { None, Logo, Menu, Play };

inline constexpr std::string_view kStageNames[] = {"none", "logo", "menu", "play"};

inline std::string_view toString(Stage stage) {
    return kStageNames[static_cast<int>(stage)];
}

template <class Enum>
std::optional<Enum> valueNamed(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

// Something that the verdict does not tell, and that a reader of the results should know.
struct Warning {
    static constexpr const char* kFrozen = "frozen";
    static constexpr const char* kWrongScreen = "wrong-screen";
    static constexpr const char* kException = "exception";

    std::string kind;
    std::string detail;
};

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
    // As Phone::hostFailure gives it.
    std::string hostFailure;
    std::optional<Time> playSince;
    // No input brings a new picture, however long it is tried.
    bool isFrozen = false;
    // Why the screen seems wrong, if it does.
    std::string wrongScreen;
};

struct Judgement {
    Verdict verdict;
    std::string reason;
};

Judgement judge(const Evidence& evidence);
Stage stageOf(const Evidence& evidence);
std::vector<Warning> warningsOf(const Evidence& evidence);
// Nothing if there was no uncaught exception.
std::optional<Warning> warningOfExceptions(const vm::Incidents& incidents);

}  // namespace softkey::host
