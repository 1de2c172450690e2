#pragma once

// A game's files as a plain folder, whose subfolders are the drives. Faults are SavesErrors.

#include <filesystem>

#include "midp/saves/file_tree.h"

namespace softkey::midp {

// Puts what the folder holds into the tree, and says whether there was anything. Links are never followed. A line in
// `notes` names each thing that is left out.
bool takeFilesFolder(const std::filesystem::path& folder, FileTree& tree, std::vector<std::string>& notes);

// Whether Softkey 0.2.0 kept a game's files in it.
bool isFilesFolderOfVersion1(const std::filesystem::path& folder);

// The folder must be absent or empty.
void writeFilesFolder(const std::filesystem::path& folder, const FileTree& tree);

}  // namespace softkey::midp
