#pragma once

#include <string_view>
#include <vector>

#include "base/types.h"

namespace softkey::host {

// A whole file that lies, unscrambled, within other data.
struct EmbeddedFile {
    // "png", "midi", "wav", "smaf" or "m3g", as `softkey info` names them.
    std::string_view format;
    ByteView bytes;
    // Games that build a PNG themselves may leave its checksums wrong, which phones overlook.
    bool hasBadChecksum = false;
};

// Games pack their files into archives of their own design. This finds those whose format says where they end, in
// order. It takes time in proportion to the data.
std::vector<EmbeddedFile> findEmbeddedFiles(ByteView data);

}  // namespace softkey::host
