#include "midp/suite/attributes.h"

#include <algorithm>
#include <vector>

#include "base/iconv_converter.h"
#include "base/text.h"
#include "midp/suite/text_encoding.h"

namespace softkey::midp {
namespace {

constexpr size_t kMaxAttributeBytes = 1 << 20;
// Tools wrap a manifest at 72 bytes, and some count the line ending.
constexpr size_t kLeastWrappedLine = 69;
constexpr size_t kLongestWrappedLine = 72;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

bool startsAttribute(std::string_view line) {
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.substr(colon).starts_with("://")) return false;
    const std::string_view name = trim(line.substr(0, colon));
    return !name.empty() && std::ranges::none_of(name, isBlank);
}

bool startsStandardAttribute(std::string_view line) {
    const std::string lower = asciiLower(trim(line));
    return startsAttribute(line) && (lower.starts_with("midlet-") || lower.starts_with("microedition-"));
}

// Indentation marks a continuation, but people also indent attributes, and break long lines without it.
bool continuesLine(std::string_view previous, std::string_view line) {
    if (trim(previous).empty() || startsStandardAttribute(line)) return false;
    const bool wasWrapped = previous.size() >= kLeastWrappedLine && previous.size() <= kLongestWrappedLine;
    if (isBlank(line.front())) return wasWrapped || !startsAttribute(line);
    if (line.front() == '#' || line.find(": ") != std::string_view::npos || startsAttribute(line)) return false;
    return previous.size() >= kLeastWrappedLine || std::string_view(",.:").find(trim(previous).back()) < 3;
}

// This comes before decoding, because wrapping may cut a character in two.
std::string joinContinuations(std::string_view text) {
    std::string joined;
    std::string_view previous;
    for (std::string_view line : splitLines(text)) {
        // Only a space at the very point of wrapping belongs to the value.
        if (line.size() > kLongestWrappedLine) line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!trim(line).empty()) {
            const bool continues = continuesLine(previous, line);
            if (!continues) joined += '\n';
            joined += line.substr(continues && isBlank(line.front()) ? 1 : 0);
        }
        previous = line;
    }
    return joined;
}

// A no-break space that was pasted in may be in another encoding than the value, and would garble it once decoded.
std::string trimValues(std::string_view lines) {
    std::string trimmed;
    for (const std::string_view line : splitLines(lines)) {
        const size_t start = std::min(line.find(':'), line.size() - 1) + 1;
        std::string_view value = trim(line.substr(start));
        const bool wasPadded = value.starts_with('\xA0');
        while (value.starts_with('\xA0')) value = trim(value.substr(1));
        // Otherwise this byte may be the end of a character.
        if (value.size() > 1 && value.ends_with('\xA0') && (wasPadded || !(value[value.size() - 2] & 0x80)))
            value.remove_suffix(1);
        trimmed.append(line.substr(0, start)).append(value) += '\n';
    }
    return trimmed;
}

std::string joinedLines(std::string_view bytes) {
    return joinContinuations(narrowText(bytes.substr(0, kMaxAttributeBytes)));
}

Attributes decodeAttributes(const std::string& joined) {
    const char* const encoding = guessEncoding(joined);
    Attributes attributes;
    for (const std::string_view rawLine : splitLines(joined)) {
        // A line added in another editor may be UTF-8 although the rest is not.
        const std::string decoded =
            toUtf8(toUtf16(rawLine)) == rawLine ? std::string(rawLine) : recodeAsUtf8(rawLine, encoding);
        const std::string_view line = trim(decoded);
        const size_t colon = line.find(':');
        if (colon == std::string_view::npos || colon == 0 || line.front() == '#') continue;
        attributes[std::string(trim(line.substr(0, colon)))] = trim(line.substr(colon + 1));
    }
    return attributes;
}

}  // namespace

Attributes parseAttributes(std::string_view bytes) {
    return decodeAttributes(trimValues(joinedLines(bytes)));
}

Attributes parsePaddedAttributes(std::string_view bytes) {
    return decodeAttributes(joinedLines(bytes));
}

bool describesSuite(const Attributes& attributes) {
    return std::ranges::any_of(attributes, [](auto& each) { return asciiLower(each.first).starts_with("midlet-"); });
}

std::optional<std::string> findAttribute(const Attributes& attributes, std::string_view name) {
    if (const auto found = attributes.find(name); found != attributes.end()) return found->second;
    const std::string lower = asciiLower(name);
    for (const auto& [key, value] : attributes) {
        if (key.size() == lower.size() && asciiLower(key) == lower) return value;
    }
    return std::nullopt;
}

}  // namespace softkey::midp
