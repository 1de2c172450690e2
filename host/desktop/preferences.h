#pragma once

#include <string>
#include <vector>

#include "host/window/bindings.h"
#include "host/window/phone_screens.h"

namespace softkey::host {

inline constexpr std::pair<const char*, Scaling> kScalingLabels[] = {
    {"Sharp pixels", Scaling::Integer},       {"Smooth, filling the window", Scaling::Smooth},
    {"Rounded pixel art", Scaling::PixelArt}, {"Colour LCD", Scaling::Lcd},
    {"Plain grid", Scaling::LcdGrid},
};

// What the player has chosen for all games, kept in settings.toml.
struct Preferences {
    static constexpr size_t kMostRecent = 8;

    // The folders and files of the library.
    std::vector<std::string> places;
    // JARs, the latest first.
    std::vector<std::string> recent;
    Scaling scaling = Scaling::Integer;
    // Only where there is a GPU. A game's own settings win over these three, and over the SoundFont.
    bool draws3dAtWindowSize = true;
    bool antialiases = true;
    bool filtersTextures = false;
    std::string soundFont;
    int volume = 80;
    bool asksAtEnd = true;
    bool showsKeypad = false;
    bool diagonals = false;
    // These two are for netplay.
    std::string playerName;
    bool showsEveryPhone = false;
    Bindings bindings;

    void notePlayed(const std::string& jar);
};

// Both throw a std::runtime_error that names the file, and the line of a fault. A file with one is not overwritten.
Preferences loadPreferences();
// Saves only what differs from `before`, so that two windows keep each other's changes.
void savePreferences(const Preferences& now, const Preferences& before);

}  // namespace softkey::host
