#include "midp/saves/foreign/source_tree.h"

#include <algorithm>
#include <memory>

#include "base/first_bytes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/zip_archive.h"
#include "midp/saves/saves_error.h"
#include "midp/saves/stores.h"

namespace softkey::midp {
namespace {

constexpr size_t kMostSourceFiles = 200'000;
constexpr size_t kLargestZip = 256 << 20;
constexpr uint64_t kMostUnpackedBytes = 1 << 30;

struct OpenZip {
    explicit OpenZip(Bytes content) : bytes(std::move(content)), archive(bytes) {}

    Bytes bytes;
    ZipArchive archive;
};

std::shared_ptr<const OpenZip> openZipOfSaves(const std::string& path) {
    try {
        auto zip = std::make_shared<const OpenZip>(readFile(path, kLargestZip));
        // Whole stores might be missing from it.
        if (zip->archive.wasSalvaged()) throw ZipError("the ZIP is damaged or cut short");
        return zip;
    } catch (const ZipError& error) {
        throw SavesError(path, error.what());
    }
}

}  // namespace

SourceTree SourceTree::ofFolder(const std::string& path, bool withSubfolders) {
    namespace fs = std::filesystem;
    SourceTree tree(path);
    std::error_code error;
    if (const fs::directory_iterator probe(path, error); error) throw SavesError(path, error);
    fs::recursive_directory_iterator walk(path, fs::directory_options::skip_permission_denied, error);
    for (; !error && walk != fs::end(walk); walk.increment(error)) {
        if (!withSubfolders) walk.disable_recursion_pending();
        // Anything but a plain file has no size.
        std::error_code noSize;
        const uint64_t size = walk->file_size(noSize);
        if (noSize) continue;
        const auto read = [file = pathText(walk->path())](size_t count) { return firstBytesOf(file, count); };
        tree.add(pathText(walk->path().lexically_relative(path)), {size, read});
    }
    if (error) throw SavesError(path, error);
    return tree;
}

SourceTree SourceTree::ofZip(const std::string& path) {
    const std::shared_ptr<const OpenZip> zip = openZipOfSaves(path);
    SourceTree tree(path);
    uint64_t unpacked = 0;
    for (const auto& [name, entry] : zip->archive.entries()) {
        if (entry.size <= kSuiteQuota) unpacked += entry.size;
        if (unpacked > kMostUnpackedBytes) throw SavesError(path, "is too large to search; unpack the saves from it");
        // Some Windows tools part folders with backslashes.
        std::string plain = name;
        if (name.find('/') == std::string::npos) std::ranges::replace(plain, '\\', '/');
        const auto read = [zip, path, name = name](size_t /*count*/) {
            try {
                return zip->archive.read(name).value_or(Bytes{});
            } catch (const ZipError& error) {
                throw SavesError(path, error.what());
            }
        };
        tree.add(plain, {entry.size, read});
    }
    return tree;
}

void SourceTree::add(const std::string& path, File file) {
    if (++fileCount_ > kMostSourceFiles) throw SavesError(root_, "has too many files; choose the folder of the saves");
    const std::string whole = root_ + "/" + path;
    // macOS puts one of these beside each file that it copies.
    if (!lastNameOf(whole).starts_with("._")) folders_[parentOf(whole)][lastNameOf(whole)] = std::move(file);
}

Bytes SourceTree::read(const std::string& folder, const std::string& name) const {
    const File& file = folders_.at(folder).at(name);
    if (file.size > kSuiteQuota) throw oversizeSaves(folder + "/" + name);
    Bytes bytes = file.read(file.size);
    if (bytes.size() != file.size) throw SavesError(folder + "/" + name, "cannot be read");
    return bytes;
}

}  // namespace softkey::midp
