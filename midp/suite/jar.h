#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/zip_archive.h"

namespace softkey::midp {

// A game's archive, searched as leniently as handsets did. Faults are ZipErrors. One thread may use it at a time.
class Jar {
public:
    // Of all classes together, since each is read before the game starts.
    static constexpr uint64_t kMaxClassBytes = 64 << 20;

    explicit Jar(Bytes bytes);
    Jar(const Jar&) = delete;
    Jar& operator=(const Jar&) = delete;

    ByteView bytes() const { return bytes_; }
    const ZipArchive& archive() const { return archive_; }

    // By the exact path, or else ignoring case. Backslashes, repeated slashes, "." and ".." are understood.
    std::optional<Bytes> readResource(std::string_view path) const;
    // Class names are spelt "a/b/C", and their case matters.
    std::optional<Bytes> readClass(std::string_view name) const;
    bool hasClass(std::string_view name) const { return classes_.contains(name); }
    std::vector<std::string> classNames() const;

private:
    // From a plain name to the entry's own.
    using Index = std::map<std::string, std::string_view, std::less<>>;

    Bytes bytes_;
    ZipArchive archive_;
    Index resources_;
    Index lowerCaseResources_;
    Index classes_;
};

}  // namespace softkey::midp
