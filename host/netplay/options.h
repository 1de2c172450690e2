#pragma once

#include <string>

#include "base/types.h"

namespace softkey::host::netplay {

// What the user asked of netplay.
struct Options {
    // [ADDRESS:]PORT to host on.
    std::string listen;
    // HOST:PORT to join, or a whole invitation.
    std::string join;
    std::string room;
    // Empty for "Player 2" and the like.
    std::string name;
    bool spectates = false;
    // How many players a host waits for, itself included; 0 for one on each phone.
    int players = 0;
    // Added to all that this PC sends.
    Time latency{0};
    Time jitter{0};

    bool isWanted() const { return !listen.empty() || !join.empty() || !name.empty() || spectates || players > 0; }
};

}  // namespace softkey::host::netplay
