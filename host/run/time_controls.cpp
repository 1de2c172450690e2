#include "host/run/time_controls.h"

#include <algorithm>

#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/netplay/host.h"
#include "host/run/exit_guard.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

constexpr auto kUsualWork = 30ms;
constexpr auto kLongestWork = 120ms;
constexpr auto kLongestSleep = 25ms;
// A phone takes this long to show its first screen, which the player need not wait for.
constexpr Time kBlankStart = 50ms;
constexpr int kRewindSpeed = 2;
constexpr const char* kNotInNetplay = "Not while others are playing too";

uint64_t framesOfAll(Session& session) {
    uint64_t frames = 0;
    for (const auto& phone : session.phones()) frames += phone->frames().frames;
    return frames;
}

}  // namespace

TimeControls::TimeControls(Run& run) : run_(run), session_(run.session()), normalSpeed_(run.speed()) {
    session_.listen();
}

double TimeControls::speed() {
    if (session_.reachesOutside()) return 1;
    if (isFastForward_) return normalSpeed_ * kFastForward;
    return isSlowMotion_ ? kSlowMotion : normalSpeed_;
}

void TimeControls::advance() {
    sound_.clear();
    midi_.clear();
    if (run_.netplay()) return advanceNetplay();
    if (isRewinding_) return rewind();
    if (isPaused_) return;
    const double pace = speed();
    const Pacer::Clock::time_point began = Pacer::Clock::now();
    Time due = pace == kFlatOut ? kNever : pacer_.due(session_.now(), pace, began);
    if (session_.now() < kBlankStart && !session_.reachesOutside()) {
        due = kBlankStart;
        pacer_.restart();
    }
    // Where drawing is slow, the phones still get most of the time, and frames are skipped.
    const auto allowance = std::clamp<Pacer::Clock::duration>(3 * (began - lastAdvance_), kUsualWork, kLongestWork);
    while (session_.now() < due && !run_.hasEnded() && Pacer::Clock::now() - began < allowance) {
        step();
        if (pace == 1) sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
        // At another pace a tune is silent, but still chooses its instruments.
        for (const midp::MidiPart& part : session_.midi()) midi_.emplace_back(part).gain *= pace == 1 ? 1 : 0;
    }
    lastAdvance_ = Pacer::Clock::now();
}

void TimeControls::advanceNetplay() {
    run_.advanceNetplay([this] {
        sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
        midi_.insert(midi_.end(), session_.midi().begin(), session_.midi().end());
    });
    isPaused_ = run_.netplay()->roster().isPaused;
    // The keys that a script holds are not the player's to let go of.
    hasJumped_ |= run_.netplay()->takeJump() && !run_.isScripted();
}

void TimeControls::step() {
    if (!run_.isScripted() && !run_.options().noRewind) rewind_.follow(session_);
    run_.step();
}

void TimeControls::rewind() {
    const Time target = rewindFrom_ - (Pacer::Clock::now() - rewindBegan_) * kRewindSpeed;
    if (target < session_.now() && whyNotBack().empty()) rewind_.goBackTo(session_, target);
}

std::chrono::milliseconds TimeControls::idleTime() {
    if (run_.netplay()) return run_.netplay()->idleTime();
    if (isPaused_ || isRewinding_) return kLongestSleep;
    const double pace = speed();
    if (pace == kFlatOut) return 0ms;
    Time wake = session_.now() + kLongestSleep;
    for (const auto& phone : session_.phones()) wake = std::min(wake, phone->inspect().nextWake());
    if (session_.reachesOutside() || session_.phoneCount() > 1) wake = session_.now();
    const auto wait = (std::max(wake, session_.now()) - pacer_.due(session_.now(), pace)) / pace;
    return std::clamp(std::chrono::ceil<std::chrono::milliseconds>(wait), 0ms, kLongestSleep);
}

std::string TimeControls::whyNotOffTime() {
    if (run_.netplay()) return kNotInNetplay;
    return session_.network().reachesOutside()
               ? "Not while Bluetooth reaches outside this program: the other side would not wait"
               : "";
}

std::string TimeControls::whyNotBack() {
    if (run_.netplay()) return kNotInNetplay;
    if (run_.isScripted()) return "Not while a script is playing";
    return session_.reachesOutside() ? "Not while a link leaves this program: the other side cannot go back in time"
                                     : "";
}

std::string TimeControls::setPaused(bool paused) {
    if (netplay::Netplay* const game = run_.netplay()) {
        if (!game->asHost()) return "Only the host can pause";
        game->asHost()->setPaused(paused);
        return {};
    }
    if (std::string refusal = whyNotOffTime(); paused && !refusal.empty()) return refusal;
    isPaused_ = paused;
    pacer_.restart();
    return paused ? "Paused" : "";
}

std::string TimeControls::stepFrame() {
    if (run_.netplay()) return kNotInNetplay;
    std::string notice = setPaused(true);
    if (!isPaused_) return notice;
    const uint64_t frames = framesOfAll(session_);
    const Time deadline = session_.now() + 1s;
    while (framesOfAll(session_) == frames && session_.now() < deadline && !run_.hasEnded()) step();
    return "Paused at " + formatDuration(session_.now());
}

std::string TimeControls::setRewinding(bool rewinding) {
    if (rewinding == isRewinding_) return {};
    if (run_.options().noRewind) return "Rewind was switched off with --no-rewind";
    if (std::string refusal = whyNotBack(); rewinding && !refusal.empty()) return refusal;
    isRewinding_ = rewinding;
    hasJumped_ = !rewinding;
    rewindBegan_ = Pacer::Clock::now();
    rewindFrom_ = session_.now();
    pacer_.restart();
    return rewinding ? "Rewinding" : "";
}

bool TimeControls::canGoBack() {
    return whyNotBack().empty() && rewind_.oldest() < session_.now();
}

void TimeControls::goBackTo(Time time) {
    if (!canGoBack()) return;
    rewind_.goBackTo(session_, time);
    hasJumped_ = true;
    pacer_.restart();
}

std::vector<State> TimeControls::savePast() {
    std::vector<State> states;
    if (!canGoBack()) return states;
    const Session::Checkpoint present = session_.checkpoint();
    try {
        for (const Time age : {0s, 2s, 5s, 10s, 20s, 30s}) {
            const bool isNew = age == 0s || rewind_.goBackTo(session_, present.time - age);
            if (isNew && isAnyRunning(session_)) states.insert(states.begin(), session_.saveState());
        }
    } catch (...) {
        session_.restore(present);
        throw;
    }
    session_.restore(present);
    return states;
}

std::string TimeControls::setFastForward(bool on) {
    if (std::string refusal = whyNotOffTime(); on && !refusal.empty()) return refusal;
    isFastForward_ = on;
    return on ? "Fast-forward" : "";
}

std::string TimeControls::setSlowMotion(bool on) {
    if (std::string refusal = whyNotOffTime(); on && !refusal.empty()) return refusal;
    isSlowMotion_ = on;
    return on ? "Slow motion" : "Normal speed";
}

void TimeControls::runAhead() {
    // Longer than the heaviest games take to give a state, and shorter than a player takes to react.
    constexpr Time kLead = 80ms;
    sound_.clear();
    midi_.clear();
    if (isPaused_ || isRewinding_ || speed() != 1 || !whyNotOffTime().empty()) return;
    for (const Time end = pacer_.due(session_.now(), 1) + kLead; session_.now() < end && !run_.hasEnded();) {
        step();
        sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
        midi_.insert(midi_.end(), session_.midi().begin(), session_.midi().end());
    }
}

void TimeControls::followLoad() {
    isRewinding_ = false;
    rewind_.clear();
    pacer_.restart();
}

}  // namespace softkey::host
