#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace softkey {

// Unpaired surrogates and malformed bytes become U+FFFD.
std::string toUtf8(std::u16string_view text);
std::u16string toUtf16(std::string_view utf8);

// Decodes the UTF-8 dialect of class files, which spells each UTF-16 unit on its own.
std::u16string fromModifiedUtf8(std::string_view text);

// Unlike those of <cctype>, these two ignore the locale.
std::string asciiLower(std::string_view text);
constexpr bool isAsciiAlphanumeric(int c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// Drops control characters, spaces and no-break spaces from both ends.
std::string_view trim(std::string_view text);
// Lines may end in LF, CR or both.
std::vector<std::string_view> splitLines(std::string_view text);

// Replaces control characters other than tab and newline, so that guest text cannot drive a terminal.
std::string printable(std::string_view utf8);

// Text from a JAR may be of any length. This cuts it between characters, and marks the cut with an ellipsis.
inline constexpr size_t kLongestName = 200;
std::string shortened(std::string_view text, size_t mostBytes = kLongestName);
// The same, and fit to show.
std::string excerpt(std::string_view text, size_t mostBytes = kLongestName);

}  // namespace softkey
