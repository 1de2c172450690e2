#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/zip_archive.h"
#include "midp/suite/entry_cache.h"

namespace softkey::midp {

// A game's archive, searched as leniently as handsets did. Faults are ZipErrors. Any number of threads may read it at
// once.
class Jar {
public:
    // Of all classes together, since each is read before the game starts.
    static constexpr uint64_t kMaxClassBytes = 64 << 20;

    explicit Jar(Bytes bytes);
    Jar(const Jar&) = delete;
    Jar& operator=(const Jar&) = delete;

    ByteView bytes() const { return bytes_; }
    const ZipArchive& archive() const { return archive_; }
    // Such as "game/", if a folder was packed where its contents should have been. Paths and names leave it out.
    const std::string& topFolder() const { return topFolder_; }

    // By the exact path, or else ignoring case. Backslashes, repeated slashes, "." and ".." are understood, and so is
    // an entry that is named in a legacy encoding.
    std::optional<Bytes> readResource(std::string_view path) const;
    // Plain and in order.
    std::vector<std::string> resourcePaths() const;
    // Class names are spelt "a/b/C", and their case matters.
    std::optional<Bytes> readClass(std::string_view name) const;
    bool hasClass(std::string_view name) const { return findEntry(classes_, name).has_value(); }
    bool hasClasses() const { return !classes_.empty(); }
    std::vector<std::string> classNames() const;

private:
    // From a plain name to the entry's own.
    using Index = std::map<std::string, std::string_view, std::less<>>;

    void indexEntries();
    std::string findTopFolder() const;
    std::optional<std::string_view> findEntry(const Index& index, std::string_view name) const;

    Bytes bytes_;
    ZipArchive archive_;
    mutable EntryCache resourceCache_{archive_};
    std::string topFolder_;
    bool hasForeignNames_ = false;
    Index resources_;
    Index lowerCaseResources_;
    Index classes_;
};

}  // namespace softkey::midp
