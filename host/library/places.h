#pragma once

#include <string>
#include <vector>

namespace softkey::host {

// The samples that came with this program: beside it in a build folder, or installed.
std::string samplesFolder();
// Absolute, and with links resolved, so that one file has one name.
std::string canonicalPath(const std::string& path);
// Whether a path is that place, or lies in it. Both must be canonical.
bool isWithin(const std::string& path, const std::string& place);

// What the player's folders and files have turned out to be.
struct FoundPlaces {
    // Folders, JARs and ZIPs of games, for the library to scan.
    std::vector<std::string> places;
    // Why each of the rest is no game.
    std::vector<std::string> problems;
    // The path, if there was only one and it is meant as one game, whether or not that can be played.
    std::string onlyGame;
};

// It reads every file among them.
FoundPlaces findPlaces(const std::vector<std::string>& paths);

}  // namespace softkey::host
