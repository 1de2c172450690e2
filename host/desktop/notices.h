#pragma once

#include <deque>
#include <functional>
#include <string>

#include "host/window/gui.h"

namespace softkey::host {

// Lines that are shown for a few seconds at the foot of the window.
class Notices {
public:
    // An empty one takes the last away. With `showLog` it has a link, and a click on it calls that.
    void add(const std::string& text, std::function<void()> showLog = {});
    void clear() { notices_.clear(); }
    // Says whether any has had its time.
    bool expire();
    void draw(Gui& gui);
    // What a click at this point should do; empty if nothing.
    std::function<void()> linkAt(ImVec2 point) const;

private:
    struct Notice {
        std::string text;
        Uint64 until;
        std::function<void()> showLog;
        SDL_FRect place{};
    };

    // The latest first.
    std::deque<Notice> notices_;
};

}  // namespace softkey::host
