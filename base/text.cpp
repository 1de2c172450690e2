#include "base/text.h"

#include <algorithm>
#include <cstdint>

namespace softkey {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

void appendUtf8(std::string& out, char32_t code) {
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += static_cast<char>((0xFF80 >> tail) | (code >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) out += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
}

char32_t takeCodePoint(std::string_view text, size_t& at, bool modified) {
    const auto lead = static_cast<uint8_t>(text[at++]);
    if (lead < 0x80) return lead;
    if (lead < 0xC0 || lead > 0xF4) return kReplacement;
    const int tail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t code = lead & (0x3F >> tail);
    for (int i = 0; i < tail; ++i) {
        if (at == text.size() || (text[at] & 0xC0) != 0x80) return kReplacement;
        code = code << 6 | (text[at++] & 0x3F);
    }
    constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
    const bool irregular = code < kSmallest[tail] || isSurrogate(code);
    return code > 0x10FFFF || (irregular && !modified) ? kReplacement : code;
}

std::u16string decode(std::string_view text, bool modified) {
    std::u16string out;
    out.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
        const char32_t code = takeCodePoint(text, at, modified);
        if (code < 0x10000) {
            out += static_cast<char16_t>(code);
        } else {
            out += static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10));
            out += static_cast<char16_t>(0xDC00 + (code & 0x3FF));
        }
    }
    return out;
}

}  // namespace

std::string toUtf8(std::u16string_view text) {
    std::string out;
    out.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at) {
        char32_t code = text[at];
        if ((code & 0xFC00) == 0xD800 && at + 1 < text.size() && (text[at + 1] & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (text[++at] & 0x3FF);
        }
        appendUtf8(out, isSurrogate(code) ? kReplacement : code);
    }
    return out;
}

std::u16string toUtf16(std::string_view utf8) {
    return decode(utf8, false);
}

std::u16string fromModifiedUtf8(std::string_view text) {
    return decode(text, true);
}

std::string asciiLower(std::string_view text) {
    std::string out(text);
    for (char& letter : out) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return out;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kNoBreakSpaces[] = {"\u00A0", "\u2007", "\u202F", "\uFEFF"};
    for (size_t before = 0; before != text.size();) {
        before = text.size();
        if (!text.empty() && static_cast<uint8_t>(text.front()) <= ' ') text.remove_prefix(1);
        if (!text.empty() && static_cast<uint8_t>(text.back()) <= ' ') text.remove_suffix(1);
        for (const std::string_view space : kNoBreakSpaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        // Converting a file to CRLF twice leaves CR CR LF.
        const size_t length = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
        text.remove_prefix(std::min(length, text.size()));
    }
    return lines;
}

std::string printable(std::string_view utf8) {
    std::string out;
    for (size_t at = 0; at < utf8.size();) {
        const char32_t code = takeCodePoint(utf8, at, false);
        const bool control = (code < 0x20 && code != '\t' && code != '\n') || (code >= 0x7F && code < 0xA0);
        appendUtf8(out, control ? kReplacement : code);
    }
    return out;
}

std::string shortened(std::string_view text, size_t mostBytes) {
    if (text.size() <= mostBytes) return std::string(text);
    while (mostBytes > 0 && (text[mostBytes] & 0xC0) == 0x80) --mostBytes;
    return std::string(text.substr(0, mostBytes)) + "…";
}

std::string excerpt(std::string_view text, size_t mostBytes) {
    return printable(shortened(text, mostBytes));
}

}  // namespace softkey
