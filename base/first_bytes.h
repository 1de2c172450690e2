#pragma once

#include <string>

#include "base/types.h"

namespace softkey {

// Up to `count` bytes from the start of a file, to tell its kind by. There are none unless it is a plain file that can
// be read, since a look into a pipe would use up what it holds.
Bytes firstBytesOf(const std::string& path, size_t count);

}  // namespace softkey
