#pragma once

// What the host does with saves. Each function takes a phone's folder, and throws SavesError, after which the saves are
// as they were.

#include <filesystem>
#include <optional>

#include "base/types.h"
#include "midp/saves/identity.h"
#include "midp/saves/saves_error.h"
#include "midp/saves/stores.h"

namespace softkey::vm {
class Vm;
}

namespace softkey::midp {

struct SaveData;

// Gives a phone its record stores and files, before it runs. With an empty folder they start empty, and last only for
// the run.
void provideSaves(vm::Vm& vm, const std::filesystem::path& folder, const SavesKey& key);
// For a phone that was given no folder: the saves that it starts from.
void setSavesInMemory(vm::Vm& vm, const SaveData& data);
// The running suite's saves, as the game sees them. The reference is good until the phone next runs or is restored.
const SaveData& savesInMemory(vm::Vm& vm);
// In the place of provideSaves, for a phone that was loaded from a state. The game keeps the state's saves. If those in
// the folder differ, it gives true, and they join the good copies when the game next writes.
bool resumeSaves(vm::Vm& vm, const std::filesystem::path& folder, const SavesKey& key);
// Call it after each slice: it writes changes that the game began and has not finished. Faults are logged.
void saveWhatIsDue(vm::Vm& vm);
// Call it when the phone is switched off: it writes the rest, and keeps a good copy. Faults are logged.
void finishSaves(vm::Vm& vm);

// A game's saves, for a player to look after while it is closed.
class GameSaves {
public:
    struct Copy {
        // Such as: 2009-11-25 12:00, after playing: 3 records, 1 file
        std::string description;
        bool isWhole = false;
        // It holds what the saves now hold.
        bool isPresent = false;
        std::filesystem::path path;
    };

    GameSaves(std::filesystem::path folder, SavesKey key) : folder_(std::move(folder)), key_(std::move(key)) {}

    const SavesKey& key() const { return key_; }
    // The file's path and what it holds, or that there is none, and then whatever else the player should know.
    std::vector<std::string> describe() const;
    // The newest first.
    std::vector<Copy> copies() const;
    // The bytes of a file that can move to another PC; nothing if the game has saved nothing.
    std::optional<Bytes> image() const;

    // The rest give a line for the player if they met damage, and otherwise an empty one.
    std::string exportTo(const std::filesystem::path& file) const;
    // Writes only the game's files, as a plain folder.
    std::string copyFilesTo(const std::filesystem::path& folder) const;
    // These keep the saves that they replace among the good copies. A good copy is restored by importing it.
    std::string importFrom(const std::filesystem::path& file) const;
    // The game's files stay, and so may its stores of other names.
    std::string importStores(const Stores& stores, bool keepsOthers) const;
    std::string erase() const;

private:
    std::filesystem::path folder_;
    SavesKey key_;
};

}  // namespace softkey::midp
