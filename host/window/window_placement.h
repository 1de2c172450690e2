#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "host/window/window_file.h"

namespace softkey::host {

class Window;

// Puts the window where it was and as large as it was, and learns what the player changes.
class WindowPlacement {
public:
    explicit WindowPlacement(Window& window) : window_(window) {}

    // Shows the window at the layout's remembered size, or else at the usual one. A window that fills the screen gets
    // that size when it no longer does.
    void show(const std::string& layout, SDL_Point usualSize);
    // As if the player had dragged it to this size. Nothing stands for the usual one.
    void choose(std::optional<SDL_Point> size);

    // Enlarges the window for a while, if it is smaller than this.
    void makeRoom(SDL_Point size);
    void giveBackRoom();

    // Call it after events, to learn what the player has done to the window.
    void follow();
    // Writes what has been learnt. A fault is told on the terminal, and the file is left as it is.
    void save();

private:
    void load();
    SDL_Rect geometry() const;
    int titleBar() const;
    bool fillsScreen() const;
    SDL_Point layoutSize() const;
    void apply(SDL_Point size);

    Window& window_;
    WindowFile file_;

    std::string layout_;
    SDL_Point usualSize_{};
    std::optional<SDL_Point> lentSize_;
    // The geometry that has been accounted for.
    SDL_Rect known_{};
    int titleBar_ = 0;
    Uint64 settlesAt_ = 0;
    bool awaitsSize_ = false;
};

}  // namespace softkey::host
