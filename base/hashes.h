#pragma once

#include <string>

#include "base/types.h"

namespace softkey {

std::string sha256Hex(ByteView bytes);
// As sixteen hex digits.
std::string formatHash(uint64_t hash);

}  // namespace softkey
