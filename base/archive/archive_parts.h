#pragma once

#include <string_view>

#include "base/types.h"

namespace softkey {

// What an Archive's bytes are made of. Both views lie in those bytes.
struct ArchiveParts {
    static constexpr size_t kLargestStructure = 32 << 20;

    // Pixels, arrays and the like, end to end.
    ByteView bulk;
    // JSON, in which a piece of the bulk is {"at": offset, "size": bytes}.
    std::string_view structure;

    // Throws StateError.
    static ArchiveParts split(ByteView archive);
    Bytes join() const;
};

}  // namespace softkey
