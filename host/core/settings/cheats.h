#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace softkey::host {

struct Game;

// A number of a game's that the player has found and kept.
struct Cheat {
    std::string name;
    // As vm/value_path.h describes.
    std::string path;
    std::string value;
    bool isFrozen = false;

    bool operator==(const Cheat&) const = default;
};

// These throw UsageError, and say what would do.
void checkValuePath(std::string_view path);
void checkValueText(std::string_view text);

// The file of the user's cheats for this very JAR.
std::string cheatsPath(const Game& game);
// An absent file holds none. Faults are std::runtime_errors that name the file.
std::vector<Cheat> loadCheats(const std::string& path);
// Refuses to replace a file that it cannot read.
void saveCheats(const std::string& path, const std::vector<Cheat>& cheats);

}  // namespace softkey::host
