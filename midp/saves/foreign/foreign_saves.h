#pragma once

// Finds and reads a game's record stores among the files of KEmulator, FreeJ2ME or J2ME Loader.

#include <optional>
#include <vector>

#include "midp/saves/foreign/game_clues.h"
#include "midp/saves/foreign/source_tree.h"
#include "midp/saves/saves_error.h"
#include "midp/saves/stores.h"

namespace softkey::midp {

// It is not plain which of the saves that were found are the game's, if any are.
class UnclearSavesError : public SavesError {
public:
    UnclearSavesError(const std::string& path, const std::string& reason, std::vector<std::string> choices)
        : SavesError(path, reason), choices_(std::move(choices)) {}

    // A line for each, the likeliest first.
    const std::vector<std::string>& choices() const { return choices_; }

private:
    std::vector<std::string> choices_;
};

struct ForeignSaves {
    std::string emulator;
    Stores stores;
    // Only one store was asked for, so the game's others should stay.
    bool isOneStore = false;
    // Lines for the player.
    std::vector<std::string> notes;
};

struct ForeignRequest {
    // The name of a file at the root, if only the store that it belongs to is wanted.
    std::string file;
    // An index into the choices of an UnclearSavesError.
    std::optional<size_t> choice;
};

// Gives nothing if there are no record stores. Throws SavesError.
std::optional<ForeignSaves> readForeignSaves(const SourceTree& tree, const GameClues& game,
                                             const ForeignRequest& request = {});

}  // namespace softkey::midp
