#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace softkey::midp {

// Drops a byte order mark, and turns UTF-16 and UTF-32 (marked or not) into UTF-8. Other bytes are left as they are,
// so the result can be cut into lines whatever its encoding.
std::string narrowText(std::string_view bytes);

// The name, for iconv, of the encoding that these bytes are most likely in: "UTF-8" if they are valid as that.
const char* guessEncoding(std::string_view bytes);

// Gives UTF-8. Bytes that the encoding does not allow become U+FFFD.
std::string decodeText(std::string_view bytes, const char* encoding);

// Text in whatever encoding an editor saved it, as UTF-8.
std::string readableText(std::string_view bytes);

std::string_view trim(std::string_view text);
// Lines may end in LF, CR or both.
std::vector<std::string_view> splitLines(std::string_view text);

}  // namespace softkey::midp
