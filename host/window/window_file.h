#pragma once

// window.toml, which keeps the window's place between sittings.

#include <SDL.h>

#include <map>
#include <optional>
#include <string>

namespace softkey::host {

// The window has one centre, and a size for each layout that the player has resized: the library, or a number of
// screens of one shape.
class WindowFile {
public:
    static constexpr int kSmallestSide = 64;

    // What stands before a fault is kept. Throws std::runtime_error.
    void load();
    // Writes only what has changed, so that two windows keep each other's changes. Throws std::runtime_error, and the
    // file is then left as it is.
    void save();

    const std::optional<SDL_Point>& centre() const { return centre_; }
    std::optional<SDL_Point> size(const std::string& layout) const;
    // "normal", "maximised" or "full-screen".
    const std::string& mode() const { return mode_; }

    void setCentre(SDL_Point centre);
    void setSize(const std::string& layout, std::optional<SDL_Point> size);
    void setMode(const std::string& mode);

private:
    std::optional<SDL_Point> centre_;
    std::map<std::string, SDL_Point> sizes_;
    std::string mode_ = "normal";
    // By the file's names.
    std::map<std::string, std::optional<std::string>> changes_;
};

}  // namespace softkey::host
