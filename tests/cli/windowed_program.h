#pragma once

#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>

#include "tests/cli/program.h"

namespace softkey::contract {

// Waits for a window with this title, and then gives it keys. With no window manager, they go to the one under the
// mouse.
inline void inWindow(const std::string& title, const std::string& commands) {
    const std::string find = "timeout 60 xdotool search --sync --onlyvisible --name '^" + title + "$'";
    REQUIRE(std::system((find + " mousemove --window %1 100 200 && xdotool " + commands).c_str()) == 0);
}

inline void inGame(const std::string& commands) {
    inWindow("Probe - Softkey", commands);
}

// Opens the Game menu, moves the mouse by these steps, and clicks. SDL takes only relative moves for a real mouse's.
inline void inGameMenu(std::initializer_list<std::string> steps) {
    std::string commands = "sleep 0.5 mousemove_relative -- -70 -186 sleep 0.5 click 1 sleep 0.5";
    for (const std::string& step : steps) commands += " mousemove_relative " + step + " sleep 0.5";
    inGame(commands + " click 1");
}

inline void inLibrary(const std::string& commands) {
    inWindow("Softkey", commands);
}

struct WindowedProgram : Program {
    WindowedProgram() { environment = "SDL_AUDIODRIVER=dummy SOFTKEY_SCALE=1"; }

    void end() {
        signal(SIGTERM);
        CHECK(wait() == 0);
    }
};

}  // namespace softkey::contract
