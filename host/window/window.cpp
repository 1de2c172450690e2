#include "host/window/window.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "host/settings/values.h"

namespace softkey::host {

Window::Window() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        // With no display SDL falls back on drivers that show nothing.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER")) {
            throw UsageError("there is no display to open a window on; add --headless to run without one");
        }
        window_.reset(SDL_CreateWindow("Softkey", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 480, 640,
                                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    }
    if (window_) renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_)
        throw UsageError(
            fmt::format("no window could be opened ({}); add --headless to run without one", SDL_GetError()));
}

Window::~Window() {
    renderer_.reset();
    window_.reset();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void Window::show(int contentWidth, int contentHeight) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int zoom = std::clamp(std::min(desktop.w / contentWidth, desktop.h * 19 / 20 / contentHeight), 1, 2);
    SDL_SetWindowSize(handle(), std::min(contentWidth * zoom, desktop.w), std::min(contentHeight * zoom, desktop.h));
    SDL_SetWindowPosition(handle(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(handle());
}

SDL_Point Window::toPixels(int x, int y) const {
    SDL_Point units{1, 1};
    SDL_Point pixels{1, 1};
    SDL_GetWindowSize(handle(), &units.x, &units.y);
    SDL_GetRendererOutputSize(renderer(), &pixels.x, &pixels.y);
    return {x * pixels.x / units.x, y * pixels.y / units.y};
}

}  // namespace softkey::host
