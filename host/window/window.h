#pragma once

#include <SDL.h>

#include <memory>
#include <string>
#include <string_view>

#include "base/bitmap.h"
#include "host/window/window_placement.h"

namespace softkey::host {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};
using Texture = std::unique_ptr<SDL_Texture, SdlDeleter>;

std::string clipboardText();

// An SDL window and its renderer, which falls back to software where there is no OpenGL. Positions and sizes are in
// the window's own units, of which a dense display may have several pixels to each.
class Window {
public:
    // What the desktop's frame is taken to add to its height.
    static constexpr int kTitleBar = 36;

    // Throws UsageError if there is no display. The window stays hidden until it is first given a size.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }
    bool hasGpu() const { return hasGpu_; }
    Texture makeTexture(const Bitmap& bitmap) const;

    // Puts the name of what it shows, if any, in the title.
    void setSubject(std::string_view name);
    // While it takes text, an input method may keep letter keys for itself. A new window takes none.
    void takeText(bool takes);
    // A new window lets the screensaver start.
    void keepDisplayAwake(bool keeps);

    // Pixels to a unit.
    float density() const;
    // How much larger than usual the interface should be, in units. X11 has no density, so it tells by this.
    float zoom() const;
    // The largest size that suits the desktop.
    SDL_Point room() const;

    bool isFullScreen() const { return SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN; }
    void setFullScreen(bool on) { SDL_SetWindowFullscreen(handle(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0); }

    WindowPlacement placement{*this};

private:
    std::unique_ptr<SDL_Window, SdlDeleter> window_;
    std::unique_ptr<SDL_Renderer, SdlDeleter> renderer_;
    bool hasGpu_ = false;
};

}  // namespace softkey::host
