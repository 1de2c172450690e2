#pragma once

#include <map>
#include <string>

#include <set>
#include "host/library/library.h"

namespace softkey::host {

// What earlier scans found, so that a start need not open every JAR again. Losing it costs only time, so a file that
// is absent, damaged or from another build is an empty cache.
class LibraryCache {
public:
    explicit LibraryCache(std::string path);

    // Null unless the game's files are as they were when it was read.
    Library::Entry find(const std::string& jar, const std::string& stamp) const;
    void add(const Library::Entry& entry);
    // Forgets the games that are no longer in the library.
    void keepOnly(const std::set<std::string>& jars);
    // Writes only if something has changed.
    void save() const;

private:
    std::string path_;
    std::map<std::string, Library::Entry> entries_;
    bool hasChanged_ = false;
};

}  // namespace softkey::host
