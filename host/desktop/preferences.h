#pragma once

#include <string>
#include <vector>

#include "host/window/bindings.h"
#include "host/window/phone_screens.h"

namespace softkey::host {

// What the player has chosen for all games, kept in settings.toml.
struct Preferences {
    static constexpr size_t kMostRecent = 8;

    // The folders and files of the library.
    std::vector<std::string> places;
    // JARs, the latest first.
    std::vector<std::string> recent;
    Scaling scaling = Scaling::Integer;
    int volume = 80;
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
