#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey::bluetooth {

using Key = std::array<uint8_t, 32>;

// Ten random letters and digits (50 bits), such as "7KQ2M-X94TB".
std::string makeRoomCode();
// Slow on purpose, to hinder guessing. Letter case, spaces and dashes do not count. Throws SetupError.
Key roomKeyOf(std::string_view code);
// Keyed BLAKE2b-256 of the label followed by the data.
Key deriveKey(const Key& key, std::string_view label, ByteView data);
Bytes randomBytes(size_t count);
// Takes as long whether or not they match.
bool sameSecret(ByteView first, ByteView second);

}  // namespace softkey::bluetooth
