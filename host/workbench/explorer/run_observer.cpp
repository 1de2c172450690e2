#include "host/workbench/explorer/run_observer.h"

#include <algorithm>
#include <utility>

#include "base/os/process.h"

namespace softkey::host {
namespace {

constexpr size_t kMostMoments = 64;
constexpr size_t kLongestLog = 256 << 10;
// Reading the processor clock is a system call.
constexpr uint64_t kStepsPerClockReading = 20;

bool showsDetail(Phone& phone) {
    const Bitmap& picture = phone.picture().pixels();
    const int height = std::clamp(picture.height - phone.screen().barHeight, 0, picture.height);
    const std::span area(picture.row(0), picture.row(height));
    return std::ranges::adjacent_find(area, std::ranges::not_equal_to()) != area.end();
}

}  // namespace

void RunObserver::followCode(Phone& phone) {
    siteCount_ = countSites(*phone.setup().game->suite.jar);
    phone.follower<vm::Coverage>();
    phone.takeDrawingLog();
}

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
    // The system's menu says nothing about what the game draws.
    const bool isUnchanged = seen.lastChange != now || phone.screen().kind == midp::ScreenKind::Menu;
    if (isUnchanged ? seen.lastDetail == now - Session::kStep : showsDetail(phone)) seen.lastDetail = now;
    const Time effort = effortOfStep(phone, seen.lastFrame == now);
    effort_ += effort;
    seen.effort += effort;
    seen.frames = frames;
    keepMoment(phone, now);
    if (needsCode() && now % PlayWatch::kWindow == Time(0)) {
        collectCode(phone);
        seen.play.follow(now, std::exchange(seen.window, {}), seen.reached, siteCount_.value_or(0), phone);
    }

    if (++steps_ % kStepsPerClockReading == 0 && processorTime() >= cpuLimit_) {
        throw OutOfTime();
    }
}

void RunObserver::runUntil(Session& session, Time time) {
    while (session.now() < time && !session.allOff()) {
        session.step();
        observe(session);
    }
    collectCode(session.phone(1));
}

RunObserver::Mark RunObserver::mark(Session& session) {
    collectCode(session.phone(1));
    runSinceMark_ = {};
    return {session.checkpoint(), observations_};
}

void RunObserver::goBack(Session& session, const Mark& mark) {
    constexpr Time kEffortPerByte{2};
    Phone& phone = session.phone(1);
    if (siteCount_) {
        // What they hold belongs to the line that is being left.
        phone.follower<vm::Coverage>().take();
        phone.takeDrawingLog();
    }
    session.restore(mark.checkpoint);
    observations_ = mark.observations;
    runSinceMark_ = {};
    scenes_ = phone.m3gFrames();
    effort_ += kEffortPerByte * static_cast<int64_t>(vm::snapshotBytes(*mark.checkpoint.phones.front().snapshot));
}

void RunObserver::collectCode(Phone& phone) {
    if (!needsCode()) return;
    for (const vm::Coverage::Site site : phone.follower<vm::Coverage>().take()) {
        for (SiteSet* set : {&observations_.reached, &observations_.window, &runSinceMark_}) set->insert(site);
    }
}

Time RunObserver::effortOfStep(Phone& phone, bool hasNewFrame) {
    constexpr Time kEffortPerPixel{12};
    constexpr Time kEffortPerScenePixel{100};
    // A bytecode of this cost or more takes the PC no more than the usual share of its virtual time.
    constexpr Time kCheapBytecode{10};
    const Time idle = phone.inspect().idleTime();
    const Time busy = std::min(Session::kStep - (idle - std::exchange(idleTime_, idle)), Session::kStep);
    const int64_t hurry = std::max<int64_t>(1, kCheapBytecode / phone.inspect().bytecodeCost());
    const Time effort = std::max(busy * hurry, Session::kStep / 20);
    if (!hasNewFrame) return effort;
    const uint64_t scenes = phone.m3gFrames();
    const bool isScene = std::exchange(scenes_, scenes) != scenes;
    return effort + (isScene ? kEffortPerScenePixel : kEffortPerPixel) * phone.picture().bounds().area();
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
    Rect canvas = phone.picture().bounds();
    canvas.height -= std::clamp<Coordinate>(phone.screen().barHeight, 0, canvas.height);
    auto drawn = siteCount_ ? std::make_shared<const midp::DrawingLog>(phone.takeDrawingLog()) : nullptr;
    if (phone.screen().kind != midp::ScreenKind::Canvas) drawn.reset();
    seen.moments.push_back({now, phone.picture(), seen.frames.frameHash, seen.lastDetail == now, canvas, drawn});
    if (seen.moments.size() <= kMostMoments) return;
    seen.spacing *= 2;
    std::erase_if(seen.moments, [&](const Observations::Moment& each) { return each.time % seen.spacing != Time(0); });
}

}  // namespace softkey::host
