#include "host/inspector/debugger_wait.h"

#include <utility>

namespace softkey::host {

bool DebuggerWait::keepAlive(const std::function<void()>& drawScreens) {
    // A debugger also stops for a moment at each class that is loaded, which should not show.
    constexpr Uint64 kRedrawMillis = 250;
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
    const Uint64 now = SDL_GetTicks64();
    if (beganAt_ == 0) beganAt_ = now;
    if (now >= std::max(beganAt_, drawnAt_) + kRedrawMillis) {
        if (std::exchange(drawnAt_, now) == 0) {
            title_ = SDL_GetWindowTitle(window_.handle());
            SDL_SetWindowTitle(window_.handle(), ("Waiting for the debugger - " + title_).c_str());
        }
        SDL_SetRenderDrawColor(window_.renderer(), 0, 0, 0, 255);
        SDL_RenderClear(window_.renderer());
        drawScreens();
        SDL_RenderPresent(window_.renderer());
    }
    return !SDL_HasEvent(SDL_QUIT);
}

bool DebuggerWait::end() {
    beganAt_ = 0;
    if (std::exchange(drawnAt_, 0) == 0) return false;
    SDL_SetWindowTitle(window_.handle(), title_.c_str());
    return true;
}

}  // namespace softkey::host
