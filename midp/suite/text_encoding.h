#pragma once

#include <string>
#include <string_view>

namespace softkey::midp {

// Drops a byte order mark, and turns UTF-16 and UTF-32 (marked or not) into UTF-8. Other bytes are left as they are,
// so the result can be cut into lines whatever its encoding.
std::string narrowText(std::string_view bytes);

// The name, for iconv, of the encoding that these bytes are most likely in: "UTF-8" if they are valid as that.
const char* guessEncoding(std::string_view bytes);

// Text in whatever encoding an editor saved it, as UTF-8.
std::string readableText(std::string_view bytes);

}  // namespace softkey::midp
