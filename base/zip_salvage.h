#pragma once

#include <map>
#include <string>

#include "base/types.h"

namespace softkey {

struct SalvagedZip {
    // Those whose checksums hold, by the bytes of their names.
    std::map<std::string, Bytes> entries;
    // The entry inside which the file ends, if it ends inside one.
    std::string cutEntry;
};

// Unpacks the entries of a ZIP archive from their own headers, without the directory at its end, and passes over
// whatever lies between them. Throws ZipError if that would take too long or too much memory.
SalvagedZip salvageZip(ByteView archive);

}  // namespace softkey
