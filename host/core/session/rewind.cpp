#include "host/core/session/rewind.h"

#include <algorithm>

#include "base/os/memory.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

constexpr Time kShortestGap = std::chrono::milliseconds(100);
// For a game that changes far more than the estimate allows for. Checkpoints share their bulk with the phones and with
// each other, so only the allocator knows what they hold between them.
constexpr size_t kMostAllocated = size_t{512} << 20;

// A snapshot shares pixels with the phone only until the next frame. Most games redraw the screen, its back buffer
// and one image of their own.
size_t estimateBytes(Session& session, const Session::Checkpoint& checkpoint) {
    constexpr size_t kRedrawnScreens = 3;
    size_t bytes = 0;
    for (const Phone::Checkpoint& phone : checkpoint.phones) {
        bytes += vm::snapshotBytes(*phone.snapshot) + phone.observed.unreadOutput.size();
    }
    for (const auto& phone : session.phones())
        bytes += kRedrawnScreens * phone->picture().bounds().area() * sizeof(Pixel);
    return bytes;
}

}  // namespace

void Rewind::follow(Session& session) {
    if (!moments_.empty()) {
        const Moment& last = moments_.back();
        const Time gap = std::max(kShortestGap, Time(kReach.count() / std::max<size_t>(1, kBudget / last.bytes)));
        if (std::ssize(last.checkpoint.phones) != session.phoneCount() || session.now() < last.checkpoint.time) {
            clear();
        } else if (session.now() < last.checkpoint.time + gap) {
            return;
        }
    }
    if (!session.whyNoCheckpoints().empty()) return;
    Session::Checkpoint checkpoint = session.checkpoint(false);
    const size_t bytes = estimateBytes(session, checkpoint);
    moments_.push_back({std::move(checkpoint), bytes});
    bytes_ += bytes;
    while (moments_.size() > 2 && (bytes_ > kBudget || allocatedBytes() > kMostAllocated)) {
        // Checkpoints are thinned out, and not cut short, so that rewinding goes as far back when they have grown.
        const bool hasReachToSpare = moments_[1].checkpoint.time + kReach <= session.now();
        const auto dropped = moments_.begin() + (hasReachToSpare ? 0 : 1);
        bytes_ -= dropped->bytes;
        moments_.erase(dropped);
    }
}

bool Rewind::goBackTo(Session& session, Time time) {
    while (moments_.size() > 1 && moments_.back().checkpoint.time > time) {
        bytes_ -= moments_.back().bytes;
        moments_.pop_back();
    }
    if (moments_.empty() || moments_.back().checkpoint.time >= session.now()) return false;
    session.restore(moments_.back().checkpoint);
    return true;
}

void Rewind::clear() {
    moments_.clear();
    bytes_ = 0;
}

}  // namespace softkey::host
