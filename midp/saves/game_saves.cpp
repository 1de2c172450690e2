#include "midp/saves/game_saves.h"

#include <fmt/core.h>

#include "base/os/paths.h"
#include "midp/saves/files_folder.h"
#include "midp/saves/saves_disk.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

std::string summaryOf(const SaveData& data) {
    const auto counted = [](int64_t count, const char* noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    return counted(data.recordCount(), "record") + ", " + counted(data.fileCount(), "file");
}

FoundSaves findExisting(const fs::path& folder, const SavesKey& key) {
    FoundSaves found = findSaves(folder, key);
    if (!found.exists) throw SavesError(found.path, "the game has saved nothing yet");
    return found;
}

// The builds that have played the saves are of no use to whoever imports them.
Bytes portableImage(const FoundSaves& found) {
    return SavesFile::imageOf({{found.contents.owner.name}, found.contents.data});
}

}  // namespace

std::vector<std::string> GameSaves::describe() const {
    const FoundSaves found = findSaves(folder_, key_);
    std::vector<std::string> lines{pathText(found.path) + ": " +
                                   (found.exists ? summaryOf(found.contents.data) : "the game has saved nothing yet")};
    if (!found.damage.empty()) lines.push_back(found.damage);
    lines.insert(lines.end(), found.notes.begin(), found.notes.end());
    return lines;
}

std::vector<GameSaves::Copy> GameSaves::copies() const {
    // The backup of version 1 becomes a copy only as its file is upgraded.
    FoundSaves found = findSaves(folder_, key_);
    if (found.isInherited && found.damage.empty()) found = SavesDisk(folder_, key_).found();
    std::vector<Copy> copies;
    for (const GoodCopy& copy : GoodCopies(found.path).list()) {
        const std::optional<SavesContents> contents = copy.read();
        copies.push_back({copy.describe() + ": " + (contents ? summaryOf(contents->data) : "damaged"),
                          contents.has_value(), contents && contents->data == found.contents.data, copy.path});
    }
    return copies;
}

std::optional<Bytes> GameSaves::image() const {
    const FoundSaves found = findSaves(folder_, key_);
    return found.exists ? std::optional(portableImage(found)) : std::nullopt;
}

std::string GameSaves::exportTo(const fs::path& file) const {
    const FoundSaves found = findExisting(folder_, key_);
    std::error_code error;
    if (fs::equivalent(found.path, file, error)) throw SavesError(file, "is the game's own saves file");
    writeSavesImage(file, portableImage(found));
    return found.damage;
}

std::string GameSaves::copyFilesTo(const fs::path& folder) const {
    const FoundSaves found = findExisting(folder_, key_);
    if (found.contents.data.fileCount() == 0) throw SavesError(found.path, "the game has no files");
    writeFilesFolder(folder, found.contents.data.files);
    return found.damage;
}

std::string GameSaves::importFrom(const fs::path& file) const {
    SavesContents imported;
    bool hasFiles = true;
    {
        SavesFile source(file, SavesFile::Mode::Read);
        const auto transaction = source.beginReading();
        imported = source.read();
        hasFiles = source.version() != 1;
    }
    const SuiteName& name = imported.owner.name;
    if (name != key_.own && name != key_.claimed && name != key_.former) throw savesOfAnother(file, name);
    SavesDisk disk(folder_, key_);
    // Version 1 held only record stores, and importing it left the game's files alone.
    if (!hasFiles) imported.data.files = disk.found().contents.data.files;
    disk.replace(imported.data);
    return disk.found().damage;
}

std::string GameSaves::importStores(const Stores& stores, bool keepsOthers) const {
    SavesDisk disk(folder_, key_);
    SaveData data = disk.found().contents.data;
    if (!keepsOthers) data.stores = {};
    for (const auto& [name, store] : stores.all()) {
        data.stores.apply({StoreChange::Kind::EraseStore, name});
        data.stores.apply({StoreChange::Kind::PutHeader, name, store->header});
        for (const auto& [id, record] : store->records)
            data.stores.apply({StoreChange::Kind::PutRecord, name, store->header, id, *record});
    }
    if (data.stores.size() > kSuiteQuota) throw SavesError(disk.found().path, "would hold more than a game can save");
    disk.replace(data);
    return disk.found().damage;
}

std::string GameSaves::erase() const {
    SavesDisk disk(folder_, key_);
    if (disk.found().exists) disk.replace({});
    return disk.found().damage;
}

}  // namespace softkey::midp
