#pragma once

// Where GNU libiconv, which the Windows build has, differs from glibc's iconv. A game must read the same text with
// both, so glibc's answers stand. They were found by converting every character and every pair of bytes with each.

#include <optional>
#include <string_view>

#include "base/types.h"

namespace softkey {

struct AmendedCharacter {
    char16_t character;
    size_t byteCount;
};

bool hasAmendments(std::string_view encoding);
// The character that these bytes begin with, if libiconv would give another.
std::optional<AmendedCharacter> amendDecoding(std::string_view encoding, ByteView bytes);
// Its bytes, if libiconv would give others. They are a question mark if the encoding lacks it.
std::optional<Bytes> amendEncoding(std::string_view encoding, char16_t character);

}  // namespace softkey
