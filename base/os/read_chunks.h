#pragma once

#include <functional>
#include <string>

#include "base/types.h"

namespace softkey {

// The part of readFile that all systems share. `read` fills some of a chunk and says how much, which is 0 at the end.
Bytes readChunks(const std::string& path, size_t maxSize, const std::function<size_t(std::span<uint8_t>)>& read);

}  // namespace softkey
