#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/iconv_converter.h"

namespace softkey::vm::cldc {

// The first five are also named in softkey.text.Encodings. The rest are rows of the table in encoding.cpp.
enum class Encoding : int32_t { Latin1, Utf8, Utf16, Utf16Be, Utf16Le };

// Takes IANA's and Java's names, in any case and with any punctuation.
std::optional<Encoding> findEncoding(std::string_view name);

Decoded decodeText(Encoding encoding, ByteView bytes);
// A character that the encoding lacks becomes a question mark.
Bytes encodeText(Encoding encoding, std::u16string_view text);

}  // namespace softkey::vm::cldc
