#include "base/zip_directory.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/zip_archive.h"

namespace softkey {
namespace {

// Twice what fits in a ZIP that a handset could read.
constexpr size_t kMaxEntries = 1 << 17;
// Bytes of rows that are read; under a second's worth.
constexpr uint64_t kMaxDirectoryWork = uint64_t{1} << 27;
constexpr size_t kRowSize = 46;

size_t lengthAt(std::string_view row, size_t offset) {
    return static_cast<uint8_t>(row[offset]) | static_cast<uint8_t>(row[offset + 1]) << 8;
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
    size_t rows = 0;
    uint64_t work = 0;
    for (size_t at = 0; (at = archive.find("PK\1\2", at)) != std::string_view::npos; ++at) {
        if (++rows > kMaxEntries) throw ZipError(fmt::format("it has more than the limit of {} entries", kMaxEntries));
        const std::string_view row = archive.substr(at);
        if (row.size() < kRowSize) continue;
        const uint64_t size = kRowSize + lengthAt(row, 28) + lengthAt(row, 30) + lengthAt(row, 32);
        work += std::min<uint64_t>(size, row.size()) * std::max<uint64_t>(ends, 1);
        if (work > kMaxDirectoryWork) throw ZipError("its directory is built to be slow to read");
    }
}

}  // namespace softkey
