#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

#include "base/types.h"

struct zip;

namespace softkey {

class ZipError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Reads a ZIP archive that is in memory. The bytes must outlive it. Faults are ZipErrors. Any number of threads may
// use its const members at once.
class ZipArchive {
public:
    static constexpr uint64_t kMaxEntrySize = 64 << 20;

    struct Entry {
        uint64_t size = 0;
        // These three are from the directory.
        uint64_t index = 0;
        uint64_t packedSize = 0;
        uint32_t checksum = 0;
        // The content of one that was found without the directory.
        std::optional<Bytes> salvaged;
    };

    // If the directory cannot be read, the entries are found by their own headers.
    explicit ZipArchive(ByteView bytes);

    // Checks the directory against the entries, and puts right what it has wrong or lacks.
    void mendDirectory();
    // Whether any entry had to be found without the directory.
    bool wasSalvaged() const { return wasSalvaged_; }
    // The entry inside which the file ends. It is empty unless the file is cut short there.
    const std::string& cutEntry() const { return cutEntry_; }

    // By the bytes of their names, in whatever encoding those are. Folders are left out.
    const std::map<std::string, Entry, std::less<>>& entries() const { return entries_; }
    std::optional<Bytes> read(std::string_view name) const;

private:
    void listEntries();
    bool matchesChecksum(const std::string& name) const;
    void addSalvaged(const std::string& name, Bytes content);

    ByteView bytes_;
    // libzip keeps one position in the bytes for all of its readers.
    mutable std::mutex mutex_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::map<std::string, Entry, std::less<>> entries_;
    bool wasSalvaged_ = false;
    std::string cutEntry_;
};

}  // namespace softkey
