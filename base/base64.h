#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey {

// The usual alphabet, with padding.
std::string toBase64(ByteView bytes);
// Nothing for text that toBase64 would not give.
std::optional<Bytes> decodeBase64(std::string_view text);

}  // namespace softkey
