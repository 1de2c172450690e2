#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/os/sandbox/sandbox.h"
#include "host/core/settings/game_settings.h"
#include "host/netplay/options.h"
#include "host/run/terminal.h"
#include "jsr82/network.h"

namespace softkey::host {

// What `softkey run` was asked for. An empty path means that the file is not wanted.
struct RunOptions {
    std::vector<std::string> games;
    // Copies of the one game; 0 for one phone per game.
    int phones = 0;
    // One for all phones, or one for each.
    std::vector<int> midlets;
    // These win over every settings file.
    GameSettings settings;
    std::string settingsFile;

    bool headless = false;
    bool noRewind = false;
    // How many threads run the phones; 0 for one on each core.
    int threads = 0;
    std::optional<Time> duration;
    std::optional<int64_t> date;
    std::string dataDir;
    bluetooth::NetworkOptions network;
    // Its room is that of `network`.
    netplay::Options netplay;

    std::string loadState;
    std::string saveState;
    std::string script;
    bool updateScreens = false;
    // A further folder in which the script may save pictures.
    std::string picturesDir;
    std::string record;
    std::string screenshot;
    std::string report;
    std::string audioOut;
    std::string video;

    std::set<std::string, std::less<>> traces;
    bool dumpThreads = false;
    std::string profile;
    // [ADDRESS:]PORT, on which to wait for a debugger.
    std::string debug;
    // Called many times a second while a debugger holds the phones still. If it gives false, the debugger is sent away.
    std::function<bool()> whileDebuggerHolds;
    Console::Writer output = writeToTerminal;
    // If set, the run adds what these options need, and puts the whole process inside before any game starts.
    std::optional<Sandbox> sandbox;

    std::vector<std::string> outputFiles() const {
        std::vector<std::string> files{record, screenshot, report, audioOut, video, saveState, profile};
        std::erase(files, "");
        return files;
    }
};

// The options that start the same game on this PC alone.
inline RunOptions withoutOtherPcs(RunOptions options) {
    if (options.netplay.isWanted()) {
        options.games.resize(1);
        options.midlets.resize(std::min<size_t>(1, options.midlets.size()));
        options.phones = 0;
    }
    options.network = {};
    options.netplay = {};
    return options;
}

}  // namespace softkey::host
