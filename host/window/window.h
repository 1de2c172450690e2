#pragma once

#include <SDL.h>

#include <memory>

namespace softkey::host {

template <class T>
using SdlHandle = std::unique_ptr<T, void (*)(T*)>;

// An SDL window and its renderer, which falls back to software where there is no OpenGL.
class Window {
public:
    // Throws UsageError if there is no display. The window stays hidden until show().
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // Sizes it to the largest whole multiple of the content, up to two, that suits the desktop.
    void show(int contentWidth, int contentHeight);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }
    // On a dense display, mouse positions are in coarser units than the renderer's pixels.
    SDL_Point toPixels(int x, int y) const;

private:
    SdlHandle<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    SdlHandle<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
};

}  // namespace softkey::host
