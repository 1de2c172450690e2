#pragma once

#include <map>
#include <optional>

#include "host/core/session/session.h"

namespace softkey::host {

// Passes a player's keys on to the phones. A key stays down for a moment however brief the keystroke, because many
// games only look once a frame at which keys are down.
class Keypads {
public:
    static constexpr Time kShortestPress = std::chrono::milliseconds(60);

    explicit Keypads(Session& session) : session_(session) {}

    void set(int phone, midp::Key key, bool down);
    // Call it after steps, to release the keys whose moment is over.
    void update();
    void releaseAll();
    // After a restore: makes the phones' keys agree with the player's again, and lifts the pointer.
    void resynchronise();

private:
    struct Press {
        Time since;
        bool isReleased = false;
    };

    Session& session_;
    std::map<std::pair<int, midp::Key>, Press> presses_;
};

}  // namespace softkey::host
