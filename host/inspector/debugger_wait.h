#pragma once

#include <functional>
#include <string>

#include "host/window/window.h"

namespace softkey::host {

// Keeps the window alive from inside a step in which a debugger holds the phone. It draws no widgets, since such a step
// may have begun in the middle of them. Keys that are pressed meanwhile reach the game when it goes on.
class DebuggerWait {
public:
    explicit DebuggerWait(Window& window) : window_(window) {}

    // Gives false once the player has closed the window.
    bool keepAlive(const std::function<void()>& drawScreens);
    // Call it between steps. It says whether the window must be drawn afresh.
    bool end();

private:
    Window& window_;
    // Both are 0 outside a wait.
    Uint64 beganAt_ = 0;
    Uint64 drawnAt_ = 0;
    std::string title_;
};

}  // namespace softkey::host
