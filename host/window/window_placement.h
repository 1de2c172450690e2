#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <string>

namespace softkey::host {

class Window;

// Where the window is and how large, which window.toml keeps between sittings. The window has one centre, and a size
// for each layout that the player has resized: the library, or a number of screens of one shape.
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
    std::optional<SDL_Point> centre_;
    std::map<std::string, SDL_Point> sizes_;
    std::string mode_ = "normal";
    // By the file's names. Only these are written, so that two windows keep each other's changes.
    std::map<std::string, std::optional<std::string>> changes_;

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
