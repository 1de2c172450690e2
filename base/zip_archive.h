#pragma once

#include <functional>
#include <map>
#include <memory>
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

// Reads a ZIP archive that is in memory. The bytes must outlive it. Faults are ZipErrors.
class ZipArchive {
public:
    static constexpr uint64_t kMaxEntrySize = 64 << 20;

    struct Entry {
        uint64_t index;
        uint64_t size;
        uint64_t packedSize;
    };

    explicit ZipArchive(ByteView bytes);

    const std::map<std::string, Entry, std::less<>>& entries() const { return entries_; }
    std::optional<Bytes> read(std::string_view name) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace softkey
