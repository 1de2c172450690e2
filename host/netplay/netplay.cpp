#include "host/netplay/netplay.h"

#include <fmt/core.h>

#include <thread>

#include "base/os/signals.h"
#include "base/text.h"
#include "host/core/session/timing.h"
#include "host/core/settings/option_values.h"
#include "host/core/state/state.h"
#include "jsr82/stack/setup.h"

namespace softkey::host::netplay {
namespace {

using namespace std::chrono_literals;

// How long new time may run before the keys and the network are looked at again.
constexpr Time kUsualRun = 8ms;
constexpr Time kLongestRun = 80ms;

}  // namespace

Time wallClock() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

std::string releaseName() {
    return fmt::format("{} (timing {})", SOFTKEY_VERSION, kTimingVersion);
}

Netplay::Netplay(Plan plan, Session& session)
    : plan_(std::move(plan)), session_(session), timeline_(session), wall_(plan_.clock()) {
    session_.routeInput([this](int phone, const Input& input) { takeOwnInput(phone, input); });
}

Netplay::~Netplay() {
    session_.routeInput(nullptr);
}

void Netplay::awaitAdmission() {
    while (phase_ == Phase::Joining && !isStopRequested()) {
        std::this_thread::sleep_for(1ms);
        wall_ = plan_.clock();
        hear();
        tell();
    }
    if (roster_.members.empty()) throw bluetooth::SetupError(fault_.empty() ? "stopped while joining" : fault_);
}

void Netplay::play(ScriptPlayer& script, bool endsWithIt) {
    script_ = &script;
    endsWithScript_ = endsWithIt;
}

void Netplay::takeState(const State& state) {
    std::vector<PhoneSetup> phones(state.summary.phones.size(), plan_.phones.front());
    for (int number = 1; number <= std::ssize(phones); ++number) {
        // Only the phone that the player looks at is worth drawing finely.
        if (number != std::max(1, ownPhone())) phones[number - 1].settings.erase("render-scale");
    }
    session_.loadState(state, std::move(phones));
    ++figures_.statesTaken;
}

void Netplay::beginAgain() {
    timeline_.begin();
    present_ = std::max(present_, session_.now());
    if (watcher_) watcher_();
}

void Netplay::beginPlaying() {
    // Loading may have taken a while.
    wall_ = plan_.clock();
    beginAgain();
    present_ = session_.now();
    setDue(present_);
    keptUpAt_ = lastAdvance_ = keyWaits_.readAt = wall_;
    phase_ = Phase::Playing;
    hasStarted_ = hasJumped_ = true;
    session_.hearOnly(std::max(1, ownPhone()));
    if (!script_) return;
    script_->shareWithOthers(ownPhone());
    script_->skipTo(origin_, present_);
}

void Netplay::takeOwnInput(int phone, const Input& input) {
    const bool letsGo = input.kind == Input::Kind::KeyUp || input.kind == Input::Kind::PointerUp;
    const bool isLive = phase_ == Phase::Playing || (phase_ == Phase::Over && hasStarted_);
    if (!isLive || phone != ownPhone() || (!roster_.hasKeys(roster_.you) && !letsGo)) return;
    Move move{epoch_, roster_.you, std::max(isInScript_ ? session_.now() : present_, timeline_.confirmed()), input};
    std::string_view text = input.text;
    do {
        // Long text goes in pieces, each of whole characters.
        size_t size = std::min(text.size(), kLongestText);
        while (size < text.size() && size > kLongestText - 3 && (text[size] & 0xC0) == 0x80) --size;
        move.input.text = text.substr(0, size);
        text.remove_prefix(size);
        // The others get it as the wire has it, and so must this PC.
        const Move sent = std::get<Move>(decode(encode(move)));
        timeline_.add(sent, phone);
        share(sent);
    } while (!text.empty());
}

Time Netplay::due() const {
    if (plan_.speed == kFlatOut) return kNever;
    return dueAtOrigin_ + std::chrono::duration_cast<Time>((wall_ - wallAtOrigin_) * plan_.speed);
}

void Netplay::setDue(Time time) {
    dueAtOrigin_ = time;
    wallAtOrigin_ = wall_;
}

bool Netplay::isAtEnd() const {
    const Time now = session_.now();
    return now - origin_ >= duration_ || now >= leavesAt_ || session_.allOff() ||
           (endsWithScript_ && script_->isFinished());
}

// No step begins at or after this time.
Time Netplay::limit() const {
    if (phase_ == Phase::Over && plan_.isAttended) return kNever;
    if (isOutOfStep_ || phase_ == Phase::Gathering || phase_ == Phase::Rejoining) return present_;
    // What is confirmed is still run, so that a pause, or the host's leaving, finds everyone at least there.
    if (phase_ == Phase::Over || roster_.isPaused) return timeline_.confirmed();
    return timeline_.confirmed() + kMostAhead;
}

// Says whether the session may go on from this moment.
bool Netplay::followScript() {
    if (!script_ || phase_ == Phase::Gathering || phase_ == Phase::Rejoining || isOutOfStep_) return true;
    isInScript_ = true;
    // What it has matched is used up, and must stay so.
    if (script_->perform(timeline_.isCertain())) timeline_.anchor();
    isInScript_ = false;
    if (const std::string line = script_->takeDifference(); !line.empty()) say("warning: " + line);
    return !script_->needsCertainty();
}

void Netplay::runDue(const std::function<void()>& afterStep) {
    const bool wasWatching = isWatchingOutput();
    timeline_.rollBack();
    const Time stop = phase_ == Phase::Over && !plan_.isAttended ? limit() : std::min(due(), limit());
    // Where drawing is slow, the phones still get most of the time, and frames are skipped.
    const Time deadline = wall_ + std::clamp(2 * (wall_ - returnedAt_), kUsualRun, kLongestRun);
    for (bool hasTime = true; followScript() && !isAtEnd();) {
        if (session_.now() >= present_ && (session_.now() >= stop || !hasTime)) break;
        if (timeline_.step() && afterStep) afterStep();
        if (session_.now() > present_ && session_.console().traces("netplay")) tracePace();
        // A rollback that used up the time must not also keep the present still.
        if (session_.now() > present_) hasTime = plan_.clock() < deadline && session_.now() < present_ + kMostAhead;
    }
    // A rollback may have brought forward the line that a script waited for.
    present_ = wasWatching ? session_.now() : std::max(present_, session_.now());
}

void Netplay::settle() {
    for (const Timeline::Milestone& milestone : timeline_.settle()) pass(milestone);
}

void Netplay::judgePace(Time passed) {
    constexpr Time kLargestSlip = 200ms;
    const bool isStill = roster_.isPaused || isAtEnd() || phase_ == Phase::Rejoining;
    if (!isStill) figures_.played += passed;
    if (plan_.speed == kFlatOut) return;
    const bool isBehind = !isStill && due() > present_ + kNoticedLag;
    const bool isHeldUp = present_ >= limit() || (script_ && script_->needsCertainty());
    if (isBehind && isHeldUp) {
        figures_.waited += passed;
        waitedAt_ = wall_;
    }
    if (!isBehind || isHeldUp) keptUpAt_ = wall_;
    if (wall_ - keptUpAt_ > 2s) slowAt_ = wall_;
    isSlow_ = slowAt_ && wall_ - *slowAt_ < 3s;
    // The host's clock slips, so that nobody races to catch up. A guest's follows the host's.
    if (asHost() || phase_ == Phase::Over) setDue(std::min(due(), present_ + (isStill ? Time(0) : kLargestSlip)));
}

void Netplay::advance(const std::function<void()>& afterStep) {
    wall_ = plan_.clock();
    hear();
    if (hasStarted_) {
        runDue(afterStep);
        if (phase_ == Phase::Over && plan_.isAttended) timeline_.confirm(present_);
        settle();
        judgePace(wall_ - std::exchange(lastAdvance_, wall_));
    }
    returnedAt_ = wall_ = plan_.clock();
    tell();
}

std::chrono::milliseconds Netplay::idleTime() const {
    if (!hasStarted_ || roster_.isPaused) return 5ms;
    const bool isHeldUp = present_ >= limit() || isAtEnd() || (script_ && script_->needsCertainty());
    if (isHeldUp) return 1ms;
    return std::clamp(std::chrono::ceil<std::chrono::milliseconds>(present_ - std::min(due(), present_)), 0ms, 5ms);
}

bool Netplay::hasEnded() const {
    if (phase_ == Phase::Over && !hasStarted_) return true;
    if (phase_ == Phase::Over && !plan_.isAttended) return isAtEnd() || present_ >= limit();
    return hasStarted_ && isAtEnd() && timeline_.isCertain() && (!isOutOfStep_ || phase_ == Phase::Over);
}

void Netplay::leave() {
    constexpr Time kPatience = 3s;
    leavesAt_ = present_;
    script_ = nullptr;
    endsWithScript_ = false;
    const Time deadline = plan_.clock() + kPatience;
    while (phase_ == Phase::Playing && !roster_.isPaused && (!hasEnded() || isNeeded()) && wall_ < deadline) {
        advance();
        std::this_thread::sleep_for(1ms);
    }
    for (wall_ = plan_.clock(); !hangUp(); wall_ = plan_.clock()) std::this_thread::sleep_for(1ms);
    phase_ = Phase::Over;
    if (!hasStarted_) {
        // The phone has never run, and nobody wants to hear it start now.
        plan_.saves->stopWriting();
        return session_.console().deferTo([](const std::function<void()>& /*write*/) {});
    }
    timeline_.returnToConfirmed();
    settle();
    timeline_.end();
}

void Netplay::finishSaves() {
    const bool isSound = hasStarted_ && !isOutOfStep_ && plan_.saves->isWriting();
    plan_.saves->finish(isSound ? &session_.phone(ownPhone()).saves() : nullptr, session_.now());
}

Netplay::Figures Netplay::figures() const {
    Figures figures = figures_;
    figures.timeline = timeline_.figures();
    return figures;
}

}  // namespace softkey::host::netplay
