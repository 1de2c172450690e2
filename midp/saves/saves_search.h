#pragma once

// Finds a game's saves in a phone's folder, and reads the best of what is there. It writes nothing.

#include <filesystem>

#include "midp/saves/entries.h"

namespace softkey::midp {

struct FoundSaves {
    enum class FileState { Absent, Whole, OfVersion1, Damaged };

    // Of the file, which may not exist yet.
    std::filesystem::path path;
    FileState fileState = FileState::Absent;
    SavesContents contents;
    // The contents include what lies in filesFolder(), which has yet to be taken into the file.
    bool takesFolder = false;
    // Softkey 0.2.0 stored them, and did not note for which game of that name.
    bool isInherited = false;
    // The key's build is one of the owner's, and not that of another game that claims the name.
    bool isOwn = true;
    // False for a game that has saved nothing yet.
    bool exists = false;
    // One line for the player if the file is damaged.
    std::string damage;
    // Further lines.
    std::vector<std::string> notes;

    std::filesystem::path filesFolder() const { return std::filesystem::path(path).replace_extension(".files"); }
};

// Throws SavesError, as for a file of a later release.
FoundSaves findSaves(const std::filesystem::path& folder, const SavesKey& key);

// The file of the first game of this name. Those of others have a number added.
std::filesystem::path savesFile(const std::filesystem::path& folder, const SuiteName& suite);
// Where saves that Softkey 0.2.0 stored wait for other games of the same name.
std::filesystem::path inheritanceFile(const std::filesystem::path& folder, const SuiteName& suite);

}  // namespace softkey::midp
