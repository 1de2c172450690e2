#pragma once

#include <doctest/doctest.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <thread>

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

// The probe's window, on the display.
inline Rect gameWindow() {
    const char* const query =
        "timeout 60 xdotool search --sync --onlyvisible --name '^Probe - Softkey$' getwindowgeometry --shell %1";
    const std::unique_ptr<FILE, int (*)(FILE*)> answer(popen(query, "r"), pclose);
    Rect rect;
    const int found = std::fscanf(answer.get(), "WINDOW=%*d X=%ld Y=%ld WIDTH=%ld HEIGHT=%ld", &rect.x, &rect.y,
                                  &rect.width, &rect.height);
    return found == 4 ? rect : Rect();
}

// Whether it comes to be so within a generous time.
inline bool comesTrue(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (std::chrono::steady_clock::now() < deadline) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

// A dialog shows by the window's growing past the probe's usual width.
inline void awaitDialog(bool isOpen = true) {
    constexpr int kUsualWidth = 480;
    REQUIRE(comesTrue([isOpen] { return (gameWindow().width > kUsualWidth) == isOpen; }));
}

// Presses the probe's Exit key, and then keys in the dialog that follows. That opens with Rewind chosen.
inline void afterExit(const std::string& keys) {
    inGame("key w");
    awaitDialog();
    inGame("sleep 0.5 key " + keys);
}

// The last button but one.
inline void exitAndClose() {
    afterExit("Right Right Right Right Left Return");
}

// Keys that open the pause menu and take the item at this place, counted from 0.
inline std::string pauseMenuItem(int place) {
    std::string keys = "key Escape ";
    for (int row = 0; row < place; ++row) keys += "Down ";
    return keys + "Return ";
}

struct WindowedProgram : Program {
    WindowedProgram() { environment = "SDL_AUDIODRIVER=dummy SOFTKEY_SCALE=1"; }

    void end() {
        signal(SIGTERM);
        CHECK(wait() == 0);
    }
};

}  // namespace softkey::contract
