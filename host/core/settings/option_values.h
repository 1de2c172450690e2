#pragma once

// The plain values that options, scripts and settings share. A parser throws UsageError and says what would do.

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include "gfx3d/backend.h"

namespace softkey::host {

// Whether all of the text is one number.
template <class Number>
bool parseWhole(std::string_view text, Number& value) {
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

int64_t parseInteger(std::string_view text, int64_t least, int64_t most);
double parseNumber(std::string_view text, double least, double most);
bool parseSwitch(std::string_view text);
// "software" or "opengl".
gfx3d::Backend parseRenderer(std::string_view text);
// "KEY=VALUE".
std::pair<std::string, std::string> splitAssignment(std::string_view text);

// Virtual seconds to a real second. "max" gives kFlatOut.
inline constexpr double kFlatOut = 0;
double parseSpeed(std::string_view text);

}  // namespace softkey::host
