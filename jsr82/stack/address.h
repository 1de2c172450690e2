#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey::bluetooth {

// A 48-bit device address.
using Address = uint64_t;
using Uuid = std::array<uint8_t, 16>;

// Upper case, padded with zeros to `digits`.
std::string hexOf(uint64_t value, int digits);
std::string hexOf(ByteView bytes);
// One to sixteen digits and nothing else.
std::optional<uint64_t> parseHex(std::string_view digits);

std::string formatAddress(Address address);
std::optional<Address> parseAddress(std::string_view text);

// The full form of a 16-bit or 32-bit UUID.
Uuid shortUuid(uint32_t value);
// One to thirty-two hex digits, taken as a 128-bit number.
std::optional<Uuid> parseUuid(std::string_view digits);
// With dashes, as BlueZ writes them.
std::string formatUuid(const Uuid& uuid);

}  // namespace softkey::bluetooth
