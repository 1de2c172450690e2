#pragma once

#include <deque>

#include "host/core/session/session.h"

namespace softkey::host {

// Keeps checkpoints of the recent past. They lie further apart for a game whose checkpoints are large.
class Rewind {
public:
    static constexpr Time kReach = std::chrono::seconds(32);
    static constexpr size_t kBudget = size_t{128} << 20;

    // Call it after steps. It takes a checkpoint when one is due and the session allows it.
    void follow(Session& session);
    // Restores the last checkpoint at or before `time`, or the oldest; false if that would not move the session back.
    bool goBackTo(Session& session, Time time);
    // Call it when the session has been restored by other means.
    void clear();

    Time oldest() const { return moments_.empty() ? kNever : moments_.front().checkpoint.time; }
    size_t bytes() const { return bytes_; }

private:
    struct Moment {
        Session::Checkpoint checkpoint;
        size_t bytes;
    };

    std::deque<Moment> moments_;
    size_t bytes_ = 0;
};

}  // namespace softkey::host
