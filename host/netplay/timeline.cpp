#include "host/netplay/timeline.h"

#include <fmt/core.h>

#include "base/hashes.h"
#include "base/os/files.h"
#include "midp/saves/saves_bytes.h"

namespace softkey::host::netplay {
namespace {

// A rollback runs up to one gap again for nothing, so checkpoints come as often as a small share of the time allows.
constexpr Time kShortestCheckpointGap = std::chrono::milliseconds(10);
constexpr Time kLongestCheckpointGap = std::chrono::milliseconds(100);
constexpr int kGapPerCheckpointCost = 30;

uint64_t shortHash(ByteView bytes) {
    return std::stoull(sha256Hex(bytes).substr(0, 16), nullptr, 16);
}

}  // namespace

HashedSaves::HashedSaves(midp::SaveData saves) : data(std::move(saves)), hash(shortHash(midp::encodeSaves(data))) {}

Timeline::Timeline(Session& session) : session_(session) {
    session_.console().deferTo([this](std::function<void()> write) {
        if (!runningStep_) return write();
        if (*runningStep_ >= settled_) heldWrites_.emplace_back(*runningStep_, std::move(write));
    });
}

Timeline::~Timeline() {
    session_.console().deferTo(nullptr);
}

void Timeline::begin() {
    confirmed_ = settled_ = session_.now();
    heard_ = std::max(heard_, settled_);
    wrongAfter_ = kNever;
    heldWrites_.clear();
    milestones_.clear();
    anchor();
}

void Timeline::forgetMoves() {
    moves_.clear();
    heard_ = Time(0);
}

void Timeline::anchor() {
    checkpoints_ = {session_.checkpoint()};
}

void Timeline::add(const Move& move, int phone) {
    moves_.emplace(std::pair<Time, int>(move.time, move.player), PhoneMove{move, phone});
    if (move.time < session_.now()) wrongAfter_ = std::min(wrongAfter_, move.time);
}

std::vector<Move> Timeline::movesFrom(Time time) const {
    std::vector<Move> moves;
    for (auto each = moves_.lower_bound({time, 0}); each != moves_.end(); ++each) moves.push_back(each->second.move);
    return moves;
}

void Timeline::confirm(Time time) {
    confirmed_ = std::max(confirmed_, time);
}

void Timeline::rollBack() {
    if (wrongAfter_ == kNever) return;
    while (checkpoints_.size() > 1 && checkpoints_.back().time > wrongAfter_) checkpoints_.pop_back();
    const Time time = checkpoints_.back().time;
    ++figures_.rollbacks;
    figures_.replayed += session_.now() - time;
    session_.setSoundAside(true);
    session_.restore(checkpoints_.back());
    wrongAfter_ = kNever;
    while (!heldWrites_.empty() && heldWrites_.back().first >= time) heldWrites_.pop_back();
    while (!milestones_.empty() && milestones_.back().time > time) milestones_.pop_back();
}

void Timeline::deliverMoves() {
    const Time now = session_.now();
    for (auto each = moves_.lower_bound({now, 0}); each != moves_.end() && each->first.first == now; ++each) {
        if (each->second.phone <= session_.phoneCount()) session_.deliver(each->second.phone, each->second.move.input);
    }
}

bool Timeline::step() {
    const bool isNew = session_.now() >= heard_;
    if (isNew) session_.setSoundAside(false);
    runningStep_ = session_.now();
    deliverMoves();
    session_.step();
    runningStep_.reset();
    const Time now = session_.now();
    heard_ = std::max(heard_, now);
    if (now % kMilestoneGap == Time(0) && now > settled_) noteMilestone();
    const Time gap = std::clamp(checkpointCost_ * kGapPerCheckpointCost, kShortestCheckpointGap, kLongestCheckpointGap);
    // Confirmed time is never gone back into, and needs one only so that what lies before it can be forgotten.
    if (now >= checkpoints_.back().time + (now >= confirmed_ ? gap : kMilestoneGap)) takeCheckpoint();
    return isNew;
}

void Timeline::takeCheckpoint() {
    const auto began = std::chrono::steady_clock::now();
    checkpoints_.push_back(session_.checkpoint());
    // It rises slowly, since a busy PC may have stopped this thread meanwhile.
    checkpointCost_ = std::min<Time>(std::chrono::steady_clock::now() - began, checkpointCost_ * 5 / 4 + Time(50'000));
}

void Timeline::noteMilestone() {
    std::string summary;
    for (const auto& phone : session_.phones()) {
        const size_t index = phone->number() - 1;
        if (index == lastSaves_.size()) lastSaves_.emplace_back(phone->saves());
        if (lastSaves_[index].data != phone->saves()) lastSaves_[index] = HashedSaves(phone->saves());
        const bluetooth::Figures radio = session_.network().figures(phone->number());
        summary += fmt::format("{} {} {} {} {} {:d}\n", phone->frames().frames, phone->frames().framesHash,
                               lastSaves_[index].hash, radio.bytesSent, radio.bytesReceived, phone->isOff());
    }
    milestones_.push_back({session_.now(), shortHash(asBytes(summary)), lastSaves_});
}

void Timeline::returnToConfirmed() {
    const Time target = std::min(confirmed_, session_.now());
    if (target < session_.now()) wrongAfter_ = std::min(wrongAfter_, target);
    rollBack();
    while (session_.now() < target) step();
}

std::vector<Timeline::Milestone> Timeline::settle() {
    const Time certain = std::min({confirmed_, wrongAfter_, session_.now()});
    settled_ = std::max(settled_, certain);
    for (; !heldWrites_.empty() && heldWrites_.front().first < settled_; heldWrites_.pop_front())
        heldWrites_.front().second();
    while (checkpoints_.size() > 1 && checkpoints_[1].time <= certain) checkpoints_.pop_front();
    moves_.erase(moves_.begin(), moves_.lower_bound({checkpoints_.front().time, 0}));
    std::vector<Milestone> passed;
    for (; !milestones_.empty() && milestones_.front().time <= settled_; milestones_.pop_front())
        passed.push_back(std::move(milestones_.front()));
    return passed;
}

void Timeline::end() {
    session_.setSoundAside(false);
    deliverMoves();
    moves_.clear();
}

}  // namespace softkey::host::netplay
