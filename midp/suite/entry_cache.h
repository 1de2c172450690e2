#pragma once

#include <map>
#include <mutex>

#include "base/zip_archive.h"

namespace softkey::midp {

// Keeps the entries of an archive that are read again and again. Games open a large pack for each picture in it, and
// trial runs and the explorer start the same game many times. Any number of threads may use it at once.
class EntryCache {
public:
    static constexpr size_t kMostBytes = 16 << 20;

    explicit EntryCache(const ZipArchive& archive) : archive_(archive) {}

    // As ZipArchive::read.
    std::optional<Bytes> read(std::string_view name);
    size_t bytesHeld() const { return bytesHeld_; }

private:
    const ZipArchive& archive_;
    std::mutex mutex_;
    // Most entries are read only once, so the first reading leaves only the name.
    std::map<std::string, std::optional<Bytes>, std::less<>> entries_;
    size_t bytesHeld_ = 0;
};

}  // namespace softkey::midp
