#pragma once

// What the last scan found, so that a start need not open every JAR again. Losing it costs only time.

#include <map>
#include <string>

#include "host/library/library_entry.h"

namespace softkey::host {

using EntriesByPath = std::map<std::string, EntryPointer>;

// A file that is absent, damaged or from another build of Softkey gives none.
EntriesByPath loadLibraryCache(const std::string& path);
// It leaves out those that cannot be played, since that may pass with no change to the file. Throws FileError.
void saveLibraryCache(const std::string& path, const EntriesByPath& entries);

}  // namespace softkey::host
