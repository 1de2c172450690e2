#pragma once

#include <string>
#include <string_view>

namespace softkey::host {

// For text and attribute values in XML and HTML. Control characters, and what neither can hold, become U+FFFD.
std::string escapeMarkup(std::string_view text);

}  // namespace softkey::host
