#pragma once

// Text in the encodings that iconv knows, by its names for them. One that it lacks is a std::runtime_error.

#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey {

struct Decoded {
    std::u16string text;
    // The bytes before a last character that is cut short. In `text` that character is U+FFFD, as malformed ones are.
    size_t wholeLength = 0;
};

Decoded decodeWithIconv(const char* encoding, ByteView bytes);
// A character that the encoding lacks becomes a question mark.
Bytes encodeWithIconv(const char* encoding, std::u16string_view text);

// Where iconv lacks the encoding, the bytes are taken for UTF-8.
std::string recodeAsUtf8(std::string_view bytes, const char* encoding);
bool iconvKnows(const std::string& encoding);

}  // namespace softkey
