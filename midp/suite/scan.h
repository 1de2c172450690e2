#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "midp/suite/suite.h"

namespace softkey::midp {

// What a scan is for. Each path that it is given opens with openSuite.
struct ScanRequest {
    using Complaint = std::function<void(const std::string& path, const std::string& cause)>;

    // Whether files and folders whose names start with a dot are searched.
    bool takesHidden = false;
    std::stop_token stop;
    // Asked before a game is opened, and so just before `found` or `refused` hears of it.
    std::function<bool(const std::string& path)> wants;
    std::function<void(const std::string& path, const Suite& suite)> found;
    // A ".jar" that cannot be played, or the very file that the scan was asked for.
    Complaint refused;
    // Anything else that might have held a game. Pictures, notes and the like are passed over in silence.
    Complaint skipped;
};

// Finds every game at a place, in a fixed order. The place is a game, a ZIP of games or a folder, which is searched at
// any depth and through links.
void scanForGames(const std::string& place, const ScanRequest& request);

}  // namespace softkey::midp
