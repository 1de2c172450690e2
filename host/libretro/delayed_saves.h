#pragma once

#include <deque>

#include "midp/saves/saves_keeper.h"

namespace softkey::libretro {

// Writes one phone's saves some seconds late. A front end runs frames that it then takes back, for run-ahead, netplay
// and rewind, and need not say which those are. Faults are midp::SavesErrors.
class DelayedSaves {
public:
    // RetroArch's netplay goes back 60 frames at most, which is 4 s at the highest speed.
    static constexpr Time kDelay = std::chrono::seconds(5);

    DelayedSaves(const std::string& folder, midp::SavesKey key);

    std::vector<std::string> findings() const { return keeper_.findings(); }
    // As they were last seen, or else found on the disk.
    const midp::SaveData& newest() const { return newest_; }

    // Call it after each frame.
    void follow(const midp::SaveData& data, Time now);
    // Call it once a state is loaded. `data` is null if the state lacks this phone.
    void jump(const midp::SaveData* data, Time now);
    // Writes all that is still waiting.
    void finish();

private:
    struct Change {
        Time time;
        midp::SaveData data;
    };

    // Hands the keeper the saves as they were at a moment.
    void confirm(Time until, Time now);

    midp::SavesKeeper keeper_;
    midp::SaveData newest_;
    std::deque<Change> waiting_;
    Time confirmedUntil_{0};
};

}  // namespace softkey::libretro
