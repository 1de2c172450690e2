#include "host/core/session/stuck_watch.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/archive/archive.h"
#include "midp/lcdui/screen.h"
#include "midp/suite/lifecycle.h"
#include "midp/suite/survey.h"
#include "vm/vm.h"

namespace softkey::host {
namespace {

// A game may draw for a moment more after it has failed.
constexpr Time kLastFramesAfterFailure = std::chrono::seconds(1);

}  // namespace

void StuckWatch::notePress() {
    ++unansweredPresses_;
    expectExit();
}

bool StuckWatch::follow(vm::Vm& vm, Time now, Ending ending) {
    const vm::Incidents& incidents = vm.incidents();
    if (std::exchange(missingCount_, incidents.missing.size()) != missingCount_) lastMissingAt_ = now;
    if (std::exchange(exceptionCount_, incidents.exceptionCount) != exceptionCount_) lastExceptionAt_ = now;
    if (const uint64_t picture = midp::frameFigures(vm).frameHash; picture != picture_) {
        picture_ = picture;
        pictureSince_ = now;
        unansweredPresses_ = 0;
        diagnosis_.clear();
    }
    if (!diagnosis_.empty() || !hasStopped(vm, now, ending)) return false;
    if (missingCount_ > 0 && lastMissingAt_ + kLastFramesAfterFailure >= pictureSince_) {
        diagnosis_ = fmt::format("it needs {}, which Softkey lacks", midp::apiOfMissing(incidents.missing.back()));
    } else {
        diagnosis_ = blameAttributes(vm);
    }
    return !diagnosis_.empty();
}

bool StuckWatch::hasStopped(vm::Vm& vm, Time now, Ending ending) const {
    constexpr Time kStillAfterException = std::chrono::seconds(3);
    constexpr Time kStillDespitePresses = std::chrono::seconds(10);
    constexpr int kManyPresses = 10;
    if (ending != Ending::None) return ending == Ending::Crashed || !mayExit_;
    // The phone's own screens are still while they wait for the player.
    if (midp::screenSummary(vm).kind > midp::ScreenKind::Canvas) return false;
    const Time still = now - pictureSince_;
    const bool hasThrown = exceptionCount_ > 0 && lastExceptionAt_ + kLastFramesAfterFailure >= pictureSince_;
    return (hasThrown && still >= kStillAfterException) ||
           (unansweredPresses_ >= kManyPresses && still >= kStillDespitePresses);
}

std::string StuckWatch::blameAttributes(vm::Vm& vm) const {
    constexpr size_t kMostNamed = 4;
    const std::vector<midp::AbsentAttribute>& absent = midp::absentAttributes(vm);
    const auto count = static_cast<size_t>(std::ranges::count_if(absent, [this](const midp::AbsentAttribute& each) {
        return each.lastAsked + kLastFramesAfterFailure >= pictureSince_;
    }));
    // A game that asks for many, and throws nothing, has only been reading its options.
    if (count == 0 || (count > kMostNamed && exceptionCount_ == 0)) return {};
    std::string names = absent.back().name;
    for (size_t back = 2; back <= std::min(count, kMostNamed); ++back)
        names += ", " + absent[absent.size() - back].name;
    return fmt::format(
        "it stopped after asking for the absent JAD attribute{} {}; put its .jad file beside it, or try "
        "--property {}=VALUE",
        count > 1 ? "s" : "", names, absent.back().name);
}

void StuckWatch::serialize(Archive& archive) {
    archive("picture", picture_);
    archive("pictureSince", pictureSince_);
    archive("unansweredPresses", unansweredPresses_, 0, INT32_MAX / 2);
    archive("mayExit", mayExit_);
    archive("missingCount", missingCount_);
    archive("lastMissingAt", lastMissingAt_);
    archive("exceptionCount", exceptionCount_);
    archive("lastExceptionAt", lastExceptionAt_);
    archive("diagnosis", diagnosis_);
}

}  // namespace softkey::host
