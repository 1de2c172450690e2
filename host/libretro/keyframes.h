#pragma once

#include <deque>
#include <functional>

#include "host/libretro/moment.h"

namespace softkey::libretro {

// Rewind and run-ahead take a state in every frame, but writing a session down can take longer than a frame, and
// changes most of the bytes. So the states of one second share a keyframe, and each adds only the inputs since.
// Checkpoints make the way back to a recent one short.
class Keyframes {
public:
    explicit Keyframes(host::Session& session) : session_(session) {}

    // The session's part of this moment, good until the next call. A whole one has a keyframe of its own.
    Moment take(bool mustBeWhole);

    // Gives the setups for a number of phones.
    using SetUpPhones = std::function<std::vector<host::PhoneSetup>(int count)>;
    // A StateError leaves the session as it was.
    void goTo(const Moment& moment, const SetUpPhones& setUpPhones);

private:
    struct Stop {
        host::Session::Checkpoint checkpoint;
        // Since the keyframe.
        std::vector<host::TimedInput> inputs;

        bool leadsTo(const Moment& moment) const;
    };
    // The play since one keyframe. Its first stop is at the keyframe.
    struct Stretch {
        Bytes keyframe;
        size_t historyMark;
        std::vector<Stop> stops;

        Time start() const { return stops.front().checkpoint.time; }
    };

    void begin(Bytes keyframe);
    void addStop();
    std::vector<host::TimedInput> inputsSinceKeyframe() const;
    void replay(const Moment& moment);

    host::Session& session_;
    // The session is in the last.
    std::deque<Stretch> stretches_;
};

}  // namespace softkey::libretro
