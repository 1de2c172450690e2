#include "host/library/library_cache.h"

#include <algorithm>

#include "base/os/files.h"
#include "host/core/settings/game.h"
#include "host/run/json.h"
#include "host/run/terminal.h"

namespace softkey::host {
namespace {

constexpr int kCacheVersion = 1;
constexpr size_t kLargestCache = size_t{1} << 30;

// MessagePack, unlike JSON text, holds pixels and paths that are not UTF-8 as they are.
Json binaryOf(ByteView bytes) {
    return Json::binary(Bytes(bytes.begin(), bytes.end()));
}

Json toCache(const LibraryEntry& entry) {
    const ByteView pixels(reinterpret_cast<const uint8_t*>(entry.icon.pixels.data()),
                          entry.icon.pixels.size() * sizeof(Pixel));
    return {{"path", binaryOf(asBytes(entry.path))},
            {"stamp", entry.stamp},
            {"name", entry.name},
            {"vendor", entry.vendor},
            {"width", entry.icon.width},
            {"height", entry.icon.height},
            {"pixels", binaryOf(pixels)},
            {"3d", entry.is3d},
            {"bluetooth", entry.hasBluetooth},
            {"lacks-api", entry.lacksApi}};
}

LibraryEntry fromCache(const Json& json) {
    const auto side = [&json](const char* name) {
        return std::clamp(json.at(name).get<int>(), 0, LibraryEntry::kLargestIcon);
    };
    LibraryEntry entry{.path = std::string(asText(json.at("path").get_binary())),
                       .stamp = json.at("stamp"),
                       .name = json.at("name"),
                       .vendor = json.at("vendor"),
                       .icon = Bitmap(side("width"), side("height")),
                       .is3d = json.at("3d"),
                       .hasBluetooth = json.at("bluetooth"),
                       .lacksApi = json.at("lacks-api")};
    const Bytes& pixels = json.at("pixels").get_binary();
    if (pixels.size() != entry.icon.pixels.size() * sizeof(Pixel)) throw FileError("an icon is damaged");
    std::ranges::copy(pixels, reinterpret_cast<uint8_t*>(entry.icon.pixels.data()));
    entry.makeSearchable();
    return entry;
}

}  // namespace

LibraryCache::LibraryCache(std::string path) : path_(std::move(path)) {
    try {
        const Json json = Json::from_msgpack(readFile(path_, kLargestCache));
        // Another build may have other APIs.
        if (json.at("version") != kCacheVersion || json.at("program") != programStamp()) return;
        for (const Json& each : json.at("games")) {
            const auto entry = std::make_shared<const LibraryEntry>(fromCache(each));
            entries_[entry->path] = entry;
        }
    } catch (const std::exception&) {
        entries_.clear();
    }
}

Library::Entry LibraryCache::find(const std::string& jar, const std::string& stamp) const {
    const auto found = entries_.find(jar);
    return found != entries_.end() && found->second->stamp == stamp ? found->second : nullptr;
}

void LibraryCache::add(const Library::Entry& entry) {
    entries_[entry->path] = entry;
    hasChanged_ = true;
}

void LibraryCache::keepOnly(const std::set<std::string>& jars) {
    hasChanged_ |= std::erase_if(entries_, [&jars](const auto& each) { return !jars.contains(each.first); }) > 0;
}

void LibraryCache::save() const {
    if (!hasChanged_) return;
    Json json{{"version", kCacheVersion}, {"program", programStamp()}, {"games", Json::array()}};
    for (const auto& [jar, entry] : entries_) json["games"].push_back(toCache(*entry));
    try {
        writeFile(path_, asText(Json::to_msgpack(json)));
    } catch (const FileError& error) {
        tell(error.what());
    }
}

}  // namespace softkey::host
