#include "host/workbench/run_observer.h"

#include <algorithm>
#include "base/os/process.h"

namespace softkey::host {
namespace {

constexpr size_t kMostMoments = 128;
constexpr size_t kLongestLog = 256 << 10;
// Reading the processor clock is a system call.
constexpr uint64_t kStepsPerClockReading = 10;
constexpr int kSleepDiscount = 10;

bool showsDetail(Phone& phone) {
    const midp::ScreenSummary& screen = phone.screen();
    // The system's menu says nothing about what the game draws.
    if (screen.kind == midp::ScreenKind::Menu) return false;
    const Bitmap& picture = phone.picture().pixels();
    const std::span area(picture.row(0), picture.row(std::clamp(picture.height - screen.barHeight, 0, picture.height)));
    return std::ranges::adjacent_find(area, std::ranges::not_equal_to()) != area.end();
}

}  // namespace

void RunObserver::noteLogLine(const std::string& line) {
    std::string& log = observations_.log;
    if (log.size() >= kLongestLog) return;
    log += line + '\n';
    if (log.size() >= kLongestLog) log += "(the rest is not kept)\n";
}

void RunObserver::observe(Session& session) {
    const Time now = session.now();
    Phone& phone = session.phone(1);
    Observations& seen = observations_;
    forgetAfter(now);
    const midp::FrameFigures frames = phone.frames();
    if (frames.frames != seen.frames.frames) seen.lastFrame = now;
    if (frames.frameHash != seen.frames.frameHash) seen.lastChange = now;
    if (phone.inspect().nextWake() > phone.inspect().now()) seen.lastIdle = now;
    const bool isUnchanged = seen.lastChange != now;
    if (isUnchanged ? seen.lastDetail == now - Session::kStep : showsDetail(phone)) seen.lastDetail = now;
    seen.frames = frames;
    keepMoment(phone, now);

    const bool isActive = seen.lastIdle != now || now - seen.lastFrame < 4 * Session::kStep;
    effort_ += isActive ? Session::kStep : Session::kStep / kSleepDiscount;
    if (++steps_ % kStepsPerClockReading == 0 && processorTime() >= cpuLimit_) {
        throw OutOfTime();
    }
}

void RunObserver::runUntil(Session& session, Time time) {
    while (session.now() < time && !session.allOff()) {
        session.step();
        observe(session);
    }
}

void RunObserver::goBack(Session& session, const Mark& mark) {
    session.restore(mark.checkpoint);
    observations_ = mark.observations;
}

// A script may restore a checkpoint of its own.
void RunObserver::forgetAfter(Time time) {
    Observations& seen = observations_;
    while (!seen.moments.empty() && seen.moments.back().time > time) seen.moments.pop_back();
    for (Time* last : {&seen.lastFrame, &seen.lastChange, &seen.lastIdle}) *last = std::min(*last, time);
    if (seen.lastDetail > time) seen.lastDetail = time - Session::kStep;
}

void RunObserver::keepMoment(Phone& phone, Time now) {
    Observations& seen = observations_;
    if (now % seen.spacing != Time(0) || seen.frames.frames == 0) return;
    seen.moments.push_back({now, phone.picture(), seen.frames.frameHash});
    if (seen.moments.size() <= kMostMoments) return;
    seen.spacing *= 2;
    std::erase_if(seen.moments, [&](const Observations::Moment& each) { return each.time % seen.spacing != Time(0); });
}

}  // namespace softkey::host
