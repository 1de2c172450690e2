#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <set>
#include <string>

#include "base/bitmap.h"
#include "base/types.h"
#include "host/library/task_queue.h"

namespace softkey::host {

class Session;

// Keeps what the library shows of the player's own games: for how long and when each was played, whether it worked,
// and its latest picture.
class PlayTracker {
public:
    // Call it often while a game is in the window.
    void follow(Session& session, bool isStopped);
    // Call it before the game is shut down.
    void finish(Session& session);
    // Waits until all is on the disk, and gives the hashes of the JARs played since the last call.
    std::set<std::string> takePlayed();

private:
    struct Glance {
        Bitmap picture;
        double richness;
    };

    void glance(Session& session);
    void store(Session& session);

    // Nothing between games.
    std::optional<std::chrono::steady_clock::time_point> lastFollowed_;
    std::chrono::steady_clock::duration unstored_{};
    Time glancedAt_{};
    std::deque<Glance> glances_;
    std::set<std::string> played_;
    TaskQueue writer_;
};

}  // namespace softkey::host
