#include "base/zip_directory.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/zip_archive.h"

namespace softkey {
namespace {

// Twice what fits in a ZIP that a handset could read.
constexpr size_t kMaxEntries = 1 << 17;
// Bytes that are copied or compared; under a second's worth.
constexpr uint64_t kMaxDirectoryWork = uint64_t{1} << 31;
constexpr uint64_t kWorkPerByteRead = 16;
constexpr size_t kRowSize = 46;
constexpr size_t kNameChains = 1 << 16;

size_t lengthAt(std::string_view row, size_t offset) {
    return static_cast<uint8_t>(row[offset]) | static_cast<uint8_t>(row[offset + 1]) << 8;
}

// libzip compares a name with all those that have the same djb2 hash. It may first recode a name that is not ASCII, or
// take another from the extra field "up", so those are all assumed to collide.
size_t chainOf(std::string_view name, std::string_view extra) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~'; };
    if (!std::ranges::all_of(name, isPlain) || extra.find("up") != std::string_view::npos) return kNameChains;
    uint32_t hash = 5381;
    for (const char c : name) hash = hash * 33 + c;
    return hash % kNameChains;
}

// libzip reads the directory once for each of these.
uint64_t countEnds(std::string_view archive) {
    constexpr size_t kSearchedTail = (64 << 10) + 64;
    uint64_t ends = 0;
    size_t at = archive.size() - std::min(archive.size(), kSearchedTail);
    for (; (at = archive.find("PK\5\6", at)) != std::string_view::npos; ++at) ++ends;
    return ends;
}

}  // namespace

void checkZipDirectory(std::string_view archive) {
    const uint64_t ends = countEnds(archive);
    std::vector<uint32_t> chains(kNameChains + 1);
    size_t rows = 0;
    uint64_t work = 0;
    for (size_t at = 0; (at = archive.find("PK\1\2", at)) != std::string_view::npos; ++at) {
        if (++rows > kMaxEntries) throw ZipError(fmt::format("it has more than the limit of {} entries", kMaxEntries));
        const std::string_view row = archive.substr(at);
        if (row.size() < kRowSize) continue;
        const std::string_view name = row.substr(kRowSize, lengthAt(row, 28));
        const std::string_view extra = row.substr(kRowSize + name.size(), lengthAt(row, 30));
        const uint64_t size = kRowSize + name.size() + extra.size() + lengthAt(row, 32);
        work += size * (kWorkPerByteRead * std::max<uint64_t>(ends, 1) + chains[chainOf(name, extra)]++);
        if (work > kMaxDirectoryWork) throw ZipError("its directory is built to be slow to read");
    }
}

}  // namespace softkey
