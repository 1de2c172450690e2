#pragma once

#include "midp/saves/foreign/foreign_saves.h"
#include "midp/saves/game_saves.h"

namespace softkey::midp {

struct ImportOutcome {
    // Such as: Imported 3 record stores from KEmulator
    std::string summary;
    // Further lines for the player.
    std::vector<std::string> notes;
};

// Takes a file that Softkey exported, or a file, folder or ZIP of another emulator's. `choice` answers an
// UnclearSavesError. Throws SavesError, after which the saves are as they were.
ImportOutcome importAnySaves(const GameSaves& saves, const Suite& suite, const std::filesystem::path& path,
                             std::optional<size_t> choice = std::nullopt);

}  // namespace softkey::midp
