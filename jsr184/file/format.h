#pragma once

// What the reader and the writer of .m3g files share.

#include <array>
#include <bit>
#include <cstdint>

namespace softkey::m3g {

static_assert(std::endian::native == std::endian::little, "numbers are copied to and from files as they are");

inline constexpr std::array<uint8_t, 12> kFileIdentifier{0xAB, 'J',  'S',  'R',  '1',  '8',
                                                         '4',  0xBB, '\r', '\n', 0x1A, '\n'};

// A section's compression scheme, its two lengths and its checksum.
inline constexpr uint32_t kSectionOverhead = 13;
inline constexpr uint8_t kUncompressed = 0;
inline constexpr uint8_t kZlib = 1;

// Index encodings. Without this bit only the first index is stored; the other bits give an index's size in bytes, or
// are 0 for four.
inline constexpr uint8_t kExplicitIndices = 128;

}  // namespace softkey::m3g
