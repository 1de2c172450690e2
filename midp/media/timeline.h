#pragma once

#include "base/types.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

// Where a sound has got to, as a function of the virtual clock alone.
class Timeline {
public:
    static constexpr int32_t kForEver = -1;
    // Even an empty sound takes this long, so that looping it leaves time for anything else.
    static constexpr Time kMinLength = std::chrono::milliseconds(5);
    static constexpr double kMinSpeed = 0.01;
    static constexpr double kMaxSpeed = 20;

    // The numbers are those of softkey.media.Playback.
    enum class Event : int32_t { None, Looped, Ended, ReachedStopTime };

    explicit Timeline(Time length = {});

    bool running() const { return running_; }
    double speed() const { return speed_; }
    Time position(Time now) const;
    // When the next event falls; kNever while stopped.
    Time due() const;
    // Passes the next event, if it is due by `now`.
    Event advance(Time now);
    // Leaves out, in one step, all but the last few of the loops that are due by `now`.
    void skipMissedLoops(Time now);

    // At the end, it starts from the beginning.
    void start(Time now);
    void stop(Time now);
    void seek(Time now, Time position);
    void setSpeed(Time now, double speed);
    void setPasses(int32_t passes);
    // It applies once. kNever takes it away.
    void setStopPosition(Time now, Time position);
    // All but the length, which is the clip's.
    void serialize(Archive& archive);

private:
    Time target() const;
    void settle(Time now);

    Time length_;
    bool running_ = false;
    // The position was position_ at the instant since_.
    Time position_{};
    Time since_{};
    double speed_ = 1;
    int32_t passes_ = 1;
    int32_t passesDone_ = 0;
    Time stopPosition_ = kNever;
};

}  // namespace softkey::midp
