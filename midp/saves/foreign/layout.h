#pragma once

// What the readers of other emulators' files have in common. docs/reference/saves.md describes the layouts.

#include <vector>

#include "base/byte_reader.h"
#include "midp/saves/foreign/game_clues.h"
#include "midp/saves/foreign/source_tree.h"
#include "midp/saves/stores.h"

namespace softkey::midp {

// The message says what is wrong with a store's files.
class DamagedStore : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};
using StoreBytes = BigEndianReader<DamagedStore>;

struct ForeignStore {
    std::u16string name;
    StoreHeader header;
    std::map<int32_t, Bytes> records;
    int64_t size = 0;

    // Throws DamagedStore.
    void add(int32_t id, Bytes data);
};

// A record store that has been found, and not yet read.
struct StoreFiles {
    enum class Whose {
        // The emulator recorded an owner, and it is not this game.
        Another,
        // Only the name of a folder would tell, and players rename those.
        Unknown,
        // The emulator kept the stores of all games together.
        Everyone,
        ThisGame,
    };

    const char* emulator = "";
    // Throws DamagedStore.
    ForeignStore (*read)(const SourceTree& tree, const StoreFiles& files) = nullptr;

    std::string folder;
    std::string mainFile;
    std::map<int32_t, std::string> recordFiles;
    // The file has no signature and does not read as a store, but it begins like one.
    bool isDoubtful = false;

    // The folder of all of the game's stores.
    std::string gameFolder;
    Whose whose = Whose::Unknown;
    // If the emulator recorded it.
    std::string owner;

    // As far as it can be told before reading.
    std::u16string name;
    // If the layout can lose characters of a name: what it makes of any name, and what it made of this one.
    std::string (*spell)(std::string_view name) = nullptr;
    std::string spelling;

    bool includes(const std::string& file) const;
    // Throws DamagedStore if the file is missing.
    Bytes readRecord(const SourceTree& tree, int32_t id) const;
};

// The files named PREFIX, a number and SUFFIX.
std::map<int32_t, std::string> numberedFiles(const SourceTree::Folder& files, const std::string& prefix,
                                             std::string_view suffix);

// Each gives the stores in one folder. None throws for a damaged store, which may be of another game.
std::vector<StoreFiles> findKemulatorStores(const SourceTree& tree, const std::string& folder, const GameClues& game);
std::vector<StoreFiles> findJ2meLoaderStores(const SourceTree& tree, const std::string& folder, const GameClues& game);
std::vector<StoreFiles> findFreej2meStores(const SourceTree& tree, const std::string& folder, const GameClues& game);

}  // namespace softkey::midp
