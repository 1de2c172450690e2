#pragma once

#include "base/types.h"

namespace softkey {

// One zstd frame, with its size and a checksum.
Bytes compressed(ByteView bytes);
// Throws a std::runtime_error that names the cause if the frame is damaged, or holds more than `limit` bytes.
Bytes decompressed(ByteView frame, size_t limit);

}  // namespace softkey
