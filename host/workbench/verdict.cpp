#include "host/workbench/verdict.h"

#include <fmt/core.h>

#include <algorithm>

#include "midp/suite/survey.h"

namespace softkey::host {
namespace {

// A state of affairs counts once it has lasted this long, or for half of a short run.
constexpr Time kLasting = std::chrono::seconds(8);

std::string inSeconds(Time time) {
    return fmt::format("{:.1f} s", std::chrono::duration<double>(time).count());
}

bool hasLasted(const Evidence& evidence, Time since) {
    return since <= evidence.end && evidence.end - since >= std::min(kLasting, evidence.end / 2);
}

std::string describe(const vm::UncaughtException& exception) {
    return fmt::format("{}{}{:.200} in thread \"{:.60}\" at {}", exception.className,
                       exception.message.empty() ? "" : ": ", exception.message, exception.thread,
                       inSeconds(exception.time));
}

std::string describe(const Input& input) {
    if (input.kind == Input::Kind::KeyDown) return fmt::format("key {}", midp::keyName(input.key));
    return input.kind == Input::Kind::Text ? "typing" : "a tap";
}

bool isLinkageError(const vm::UncaughtException& exception) {
    constexpr std::string_view kEndings[] = {"NoClassDefFoundError", "NoSuchMethodError", "NoSuchFieldError",
                                             "UnsatisfiedLinkError"};
    return std::ranges::any_of(kEndings,
                               [&](std::string_view ending) { return exception.className.ends_with(ending); });
}

std::optional<std::string> whyHung(const Evidence& evidence) {
    if (evidence.ranOutOfTime) return "it reached the limit on processor time after " + inSeconds(evidence.end);
    if (evidence.status != PhoneStatus::Running || !hasLasted(evidence, evidence.lastChange)) return std::nullopt;
    const std::string still = ", and the picture has not changed since " + inSeconds(evidence.lastChange);
    if (evidence.isDeadlocked) return "threads are deadlocked" + still;
    if (hasLasted(evidence, evidence.inputWaitingSince)) return "a callback has not returned" + still;
    if (hasLasted(evidence, evidence.lastIdle) && hasLasted(evidence, evidence.lastFrame)) {
        return "a thread runs without rest" + still;
    }
    return std::nullopt;
}

std::optional<std::string> whyBlank(const Evidence& evidence) {
    if (evidence.frames == 0) {
        return evidence.status == PhoneStatus::Exited ? "it exited without showing a screen"
                                                      : "it never showed a screen";
    }
    if (!evidence.lastDetail) return "every picture was of one colour";
    if (!hasLasted(evidence, *evidence.lastDetail)) return std::nullopt;
    return "the picture has been of one colour since " + inSeconds(*evidence.lastDetail);
}

Judgement judgeBehaviour(const Evidence& evidence) {
    const std::vector<vm::UncaughtException>& exceptions = evidence.incidents.exceptions;
    if (evidence.status == PhoneStatus::Crashed) {
        return {Verdict::Crashed, exceptions.empty() ? "it could not start" : describe(exceptions.back())};
    }
    if (const auto reason = whyHung(evidence)) return {Verdict::Hung, *reason};
    if (const auto reason = whyBlank(evidence)) {
        if (exceptions.empty()) return {Verdict::Blank, *reason};
        return {Verdict::Crashed, fmt::format("{}, and {}", describe(exceptions.back()), *reason)};
    }
    if (const auto& response = evidence.response) {
        // This is how a game that has looked for an API says that it cannot go on.
        if (response->isAlert && !evidence.apisReferred.empty()) {
            return {Verdict::MissingApi,
                    "input only brings up an Alert, and it refers to " + evidence.apisReferred.front()};
        }
        const TimedInput& cause = response->cause;
        return {Verdict::Plays,
                fmt::format("{} at {} changed the picture", describe(cause.input), inSeconds(cause.time))};
    }
    if (evidence.status == PhoneStatus::Exited) {
        return {Verdict::Starts, "it drew, then exited at " + inSeconds(evidence.end)};
    }
    return {Verdict::Starts, "it drew, but no input changed the picture"};
}

}  // namespace

Judgement judge(const Evidence& evidence) {
    Judgement judgement = judgeBehaviour(evidence);
    if (judgement.verdict != Verdict::Plays && !evidence.hostFailure.empty()) {
        judgement.reason = fmt::format("this PC could not run it: {:.300}; {}", evidence.hostFailure, judgement.reason);
        return judgement;
    }
    const vm::Incidents& incidents = evidence.incidents;
    // A game that catches the error and plays on has only been looking for an optional API.
    const bool suffered =
        judgement.verdict != Verdict::Plays || std::ranges::any_of(incidents.exceptions, isLinkageError);
    if (incidents.missing.empty() || !suffered) {
        if (!evidence.diagnosis.empty()) judgement.reason += "; " + evidence.diagnosis;
        return judgement;
    }
    const std::string& first = incidents.missing.front();
    return {Verdict::MissingApi, fmt::format("it needs {:.200}, of {}", first, midp::apiOfMissing(first))};
}

Stage stageOf(const Evidence& evidence) {
    if (!evidence.lastDetail) return Stage::None;
    // A demonstration runs as much code as play does.
    if (!evidence.response || evidence.response->isAlert) return Stage::Logo;
    return evidence.playSince ? Stage::Play : Stage::Menu;
}

std::vector<Warning> warningsOf(const Evidence& evidence) {
    std::vector<Warning> warnings;
    if (evidence.isFrozen) {
        warnings.push_back(
            {Warning::kFrozen,
             evidence.end - evidence.lastChange < std::chrono::seconds(1)
                 ? "the picture only repeats itself at the end, and no input changes that"
                 : "the picture has not changed since " + inSeconds(evidence.lastChange) + ", whatever the input"});
    }
    if (!evidence.wrongScreen.empty()) warnings.push_back({Warning::kWrongScreen, evidence.wrongScreen});
    return warnings;
}

std::optional<Warning> warningOfExceptions(const vm::Incidents& incidents) {
    if (incidents.exceptions.empty()) return std::nullopt;
    const uint64_t more = incidents.exceptionCount - 1;
    return Warning{Warning::kException, fmt::format("uncaught {}{}", describe(incidents.exceptions.front()),
                                                    more > 0 ? fmt::format(", and {} more", more) : "")};
}

}  // namespace softkey::host
