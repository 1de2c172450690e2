#include "host/core/script/script_player.h"

#include <fmt/core.h>

#include "base/os/files.h"
#include "base/os/memory.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "midp/graphics/surface.h"

namespace softkey::host {

ScriptPlayer::ScriptPlayer(Script script, Session& session, bool updatesScreens)
    : script_(std::move(script)), session_(session), updatesScreens_(updatesScreens), scriptTime_(session.now()) {
    for (const ScriptStep& step : script_.steps) {
        if (step.isExpectation()) expectations_.push_back({step.line, step.phone, step.source});
    }
    for (const auto& phone : session.phones()) matchedAt_[phone->number()] = session.now();
}

bool ScriptPlayer::perform(bool isCertain) {
    bool hasLooked = false;
    needsCertainty_ = false;
    if (ownPhone_ && session_.now() < reachedAt_) return false;
    for (; !isFinished(); ++next_) {
        const ScriptStep& step = script_.steps[next_];
        const bool looks = ownPhone_ && wouldLook(step);
        needsCertainty_ = looks && !isCertain;
        try {
            if (needsCertainty_ || !perform(step)) break;
        } catch (const std::runtime_error& error) {
            throw UsageError(fmt::format("{}:{}: {}", script_.path, step.line, error.what()));
        }
        hasLooked |= looks;
        reachedAt_ = session_.now();
    }
    return hasLooked;
}

bool ScriptPlayer::wouldLook(const ScriptStep& step) {
    using Kind = ScriptStep::Kind;
    if (step.kind == Kind::Wait) return step.isGesture && session_.allOff();
    if (step.kind == Kind::Send || step.phone > session_.phoneCount()) return false;
    if (step.kind != Kind::ExpectLog) return !isForOthers(step);
    Phone& phone = session_.phone(step.phone);
    return phone.hasPrinted(step.text) || phone.isOff() || session_.now() >= scriptTime_ + step.duration;
}

void ScriptPlayer::shareWithOthers(int ownPhone) {
    ownPhone_ = ownPhone;
    expectations_.resize(nextExpectation_);
    for (size_t index = next_; index < script_.steps.size(); ++index) {
        const ScriptStep& step = script_.steps[index];
        if (step.isExpectation() && !isForOthers(step)) expectations_.push_back({step.line, step.phone, step.source});
    }
}

void ScriptPlayer::skipTo(Time origin, Time now) {
    if (next_ == 0) scriptTime_ = origin;
    // A line is done at the first step that is not before its time.
    for (; !isFinished() && scriptTime_ + Session::kStep <= now; ++next_) {
        const ScriptStep& step = script_.steps[next_];
        if (step.kind == ScriptStep::Kind::Wait && scriptTime_ + step.duration > now) break;
        if (step.kind == ScriptStep::Kind::Wait) scriptTime_ += step.duration;
        if (step.isExpectation() && !isForOthers(step)) forgetExpectation();
    }
    reachedAt_ = now;
}

void ScriptPlayer::forgetExpectation() {
    expectations_.erase(expectations_.begin() + static_cast<ptrdiff_t>(nextExpectation_));
}

bool ScriptPlayer::perform(const ScriptStep& step) {
    using Kind = ScriptStep::Kind;
    constexpr size_t kMostAllocated = size_t{4} << 30;
    if (step.kind != Kind::Wait && step.phone > session_.phoneCount()) {
        // In netplay, a phone whose player has yet to join.
        if (step.isExpectation() && !isForOthers(step)) settle("the phone has not started");
        return true;
    }
    if (isForOthers(step) && step.kind != Kind::Wait && step.kind != Kind::ExpectLog) return true;
    switch (step.kind) {
        case Kind::Wait:
            // The keystroke that ends the last MIDlet is completed, so that the next line can check its last words.
            if (session_.now() < scriptTime_ + step.duration && !(step.isGesture && session_.allOff())) return false;
            scriptTime_ = std::min(scriptTime_ + step.duration, session_.now());
            break;
        case Kind::Send: session_.send(step.phone, step.input); break;
        case Kind::Screenshot: savePicture(step.text, session_.phone(step.phone).picture().scaledPicture()); break;
        case Kind::ExpectScreen: settle(screenMismatch(step)); break;
        case Kind::ExpectLog: return expectLog(step);
        case Kind::Checkpoint:
            if (!marks_.empty() && allocatedBytes() > kMostAllocated)
                throw UsageError("the checkpoints hold over 4 GiB");
            marks_.insert_or_assign(step.text, Mark{session_.checkpoint(), scriptTime_});
            break;
        case Kind::Restore:
            session_.restore(marks_.at(step.text).checkpoint);
            scriptTime_ = marks_.at(step.text).scriptTime;
            break;
        case Kind::DumpThreads: session_.phone(step.phone).logThreads(); break;
        case Kind::Hash: compareHash(step); break;
    }
    return true;
}

bool ScriptPlayer::expectLog(const ScriptStep& step) {
    Phone& phone = session_.phone(step.phone);
    if (phone.consumeOutput(step.text)) {
        settle({});
    } else if (phone.isOff()) {
        settle("the MIDlet ended without printing it");
    } else if (session_.now() >= scriptTime_ + step.duration) {
        settle("it was not printed within " + formatDuration(step.duration));
    } else {
        return false;
    }
    scriptTime_ = session_.now();
    return true;
}

std::string ScriptPlayer::screenMismatch(const ScriptStep& step) {
    const Bitmap& actual = session_.phone(step.phone).picture().pixels();
    std::string mismatch;
    try {
        const Bitmap expected = loadPicture(step.text);
        if (expected.bounds() != actual.bounds()) {
            mismatch = fmt::format("the screen is {}x{} and the picture {}x{}", actual.width, actual.height,
                                   expected.width, expected.height);
        } else if (const double percent = percentDiffering(actual, expected); percent > step.percent) {
            mismatch = fmt::format("{:.3g}% of the pixels differ, and {}% may", percent, step.percent);
        }
    } catch (const FileError& error) {
        mismatch = error.what();
    }
    if (mismatch.empty() || !updatesScreens_) return mismatch;
    savePicture(step.text, actual);
    session_.console().say("updated " + step.text);
    return {};
}

void ScriptPlayer::compareHash(const ScriptStep& step) {
    if (hasDiffered_) return;
    hasDiffered_ = session_.phone(step.phone).frames().framesHash != step.hash;
    const Time since = std::exchange(matchedAt_[step.phone], session_.now());
    if (!hasDiffered_) return;
    difference_ =
        fmt::format("{}:{}: the replay first differs from the recording between {} and {}, on phone {}", script_.path,
                    step.line, formatDuration(since), formatDuration(session_.now()), step.phone);
}

void ScriptPlayer::settle(const std::string& failure) {
    if (isForOthers(script_.steps[next_])) return;
    Expectation& expectation = expectations_[nextExpectation_++];
    expectation.outcome = failure.empty() ? Expectation::Outcome::Passed : Expectation::Outcome::Failed;
    expectation.detail = failure;
}

void ScriptPlayer::stop() {
    if (isWatching()) settle("the run ended before it was printed");
    next_ = script_.steps.size();
}

}  // namespace softkey::host
