#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace softkey::host {

// What the player has said of one JAR, and done with it. docs/reference/files.md gives the format.
struct Marks {
    enum class LastRun { None, Worked, Failed };

    bool isFavourite = false;
    bool isHidden = false;
    // Over the other builds of its title.
    bool isChosen = false;
    // Its cover stays the title screen, though there is a picture from play.
    bool keepsTitleScreen = false;
    // Empty for the game's own.
    std::string name;
    int64_t secondsPlayed = 0;
    // In seconds since 1970, or 0.
    int64_t lastPlayed = 0;
    LastRun lastRun = LastRun::None;

    bool operator==(const Marks&) const = default;
};

// A file for each JAR, named by its hash. So marks follow a game that is moved, and a damaged file costs only one
// game's. Faults are std::runtime_errors that name the file, which is then left as it is.
class MarkFiles {
public:
    explicit MarkFiles(const std::string& dataFolder) : folder_(dataFolder + "/library") {}

    Marks read(const std::string& hash) const;
    // By hash. Each file that cannot be read adds a line to `faults`.
    std::unordered_map<std::string, Marks> readAll(std::vector<std::string>& faults) const;
    // Changes what the file holds now, so that two windows keep each other's marks.
    void change(const std::string& hash, const std::function<void(Marks&)>& edit) const;

    // Of the latest picture from play.
    std::string picturePath(const std::string& hash) const { return folder_ + "/" + hash + ".png"; }

private:
    std::string pathOf(const std::string& hash) const { return folder_ + "/" + hash + ".toml"; }

    std::string folder_;
};

}  // namespace softkey::host
