#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/core/titles/build.h"
#include "host/library/covers/cover_files.h"

namespace softkey::host {

// All that the library shows of one game, so that browsing never opens a JAR.
struct LibraryEntry {
    std::string path;
    // Its gameStamp, from before it was read.
    std::string stamp;
    // For one that cannot be played, the name is the file's and the hash is that of the path.
    Build build;
    // Why it cannot be played.
    std::string problem;
    std::string description;
    // The handset that fits it, and why.
    std::string handset;
    // A clause that names an API which it refers to and Softkey lacks.
    std::string missingApi;
    std::vector<std::string> midletNames;
    uint64_t bytes = 0;
    // The file's, in seconds from any fixed moment.
    int64_t modified = 0;
    // Nothing until its cover has been taken.
    std::optional<CoverRun> coverRun;

    // Both are made by makeSearchable, from the rest.
    std::string searchText;
    std::string sortKey;

    const std::string& hash() const { return build.sha256; }
    std::string fileName() const;
    void makeSearchable();
};

using EntryPointer = std::shared_ptr<const LibraryEntry>;

EntryPointer playableEntry(const std::string& path, const std::string& stamp, const midp::Suite& suite);
EntryPointer unplayableEntry(const std::string& path, const std::string& problem);
// A copy that also has the handset which the run found.
EntryPointer withCoverRun(LibraryEntry entry, const std::optional<CoverRun>& run);

// Names sort by it without regard to case, and with "Rally 9" before "Rally 10".
std::string sortKeyOf(std::string_view name);

}  // namespace softkey::host
