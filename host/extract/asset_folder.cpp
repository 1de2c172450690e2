#include "host/extract/asset_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "base/file_names.h"
#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/run/json.h"

namespace softkey::host {
namespace {

constexpr size_t kMostFiles = 50'000;
constexpr uint64_t kMostBytes = uint64_t{1} << 30;
constexpr size_t kHashDigits = 8;

// Every file system takes this, and no shell or program reads anything into it.
std::string plainStem(std::string_view name) {
    constexpr size_t kLongestStem = 40;
    std::string stem(name.substr(name.rfind('/') + 1, kLongestStem));
    std::ranges::replace_if(
        stem, [](char c) { return !isAsciiAlphanumeric(c); }, '_');
    return stem;
}

bool staysInside(const std::string& name) {
    const std::string enclosed = "/" + name + "/";
    const auto holds = [&](const char* part) { return enclosed.find(part) != std::string::npos; };
    return !holds("//") && !holds("/./") && !holds("/../") && !holds("\n") && printable(name) == name;
}

}  // namespace

AssetFolder::AssetFolder(std::string path) : path_(std::move(path)) {
    prepareToWrite(path_ + "/index.json");
}

bool AssetFolder::isFull() const {
    return entries_.size() >= kMostFiles || bytes_ >= kMostBytes;
}

void AssetFolder::addPlain(const std::string& name, ByteView bytes) {
    if (isFull()) return;
    Entry entry{"files/" + pathOnDisk(name), "/" + name, sha256Hex(bytes), bytes.size()};
    try {
        // Some disks take names that differ only in case for one.
        if (staysInside(name) && lowerCasePaths_.insert(asciiLower(name)).second) return write(entry, bytes);
    } catch (const FileError&) {
        // The name is too long, or a folder has it. If the disk is at fault, the next try fails too.
    }
    entry.path = fmt::format("files/{}-{}", plainStem(name), entry.sha256.substr(0, kHashDigits));
    write(std::move(entry), bytes);
}

void AssetFolder::add(std::string_view folder, std::string_view stem, std::string_view extension, ByteView bytes,
                      const std::string& source) {
    const std::string hash = sha256Hex(bytes);
    if (isFull() || bytes.empty() || hashes_.contains(hash)) return;
    write({fmt::format("{}/{}-{}.{}", folder, plainStem(stem), hash.substr(0, kHashDigits), extension), source, hash,
           bytes.size()},
          bytes);
}

// There may be thousands, and all can be made again, so unlike writeFile this does not wait for the disk.
void AssetFolder::write(Entry entry, ByteView bytes) {
    const std::string path = path_ + "/" + entry.path;
    std::error_code error;
    std::filesystem::create_directories(toPath(path).parent_path(), error);
    if (error) throwFileError(path, "write", error);
    std::ofstream file(toPath(path), std::ios::binary);
    file << asText(bytes) << std::flush;
    if (!file) throwFileError(path, "write", std::error_code(errno, std::generic_category()));
    bytes_ += bytes.size();
    hashes_.insert(entry.sha256);
    entries_.push_back(std::move(entry));
}

void AssetFolder::writeIndex() const {
    Json assets = Json::array();
    for (const Entry& entry : entries_)
        assets.push_back(
            {{"path", entry.path}, {"source", entry.source}, {"size", entry.size}, {"sha256", entry.sha256}});
    writeFile(path_ + "/index.json", jsonText({{"version", 1}, {"assets", assets}}));
}

std::string AssetFolder::summary() const {
    std::string text;
    for (const std::string folder : {"file", "picture", "sound", "model"}) {
        const auto count =
            std::ranges::count_if(entries_, [&](const Entry& each) { return each.path.starts_with(folder); });
        text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", count, folder, count == 1 ? "" : "s");
    }
    return text;
}

}  // namespace softkey::host
