#include "host/core/script/words.h"

#include "base/base64.h"
#include "base/text.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::string_view kEscapeLetters = "\"\\nrtb";
constexpr std::string_view kEscaped = "\"\\\n\r\t\b";

// Takes the rest of a quoted word from `line`, and its closing quote.
std::string takeQuoted(std::string_view& line, std::string_view closing) {
    std::string word;
    while (!line.starts_with(closing)) {
        if (line.empty()) throw UsageError("a closing quote is missing");
        const size_t escape =
            line.size() > 1 && line[0] == '\\' ? kEscapeLetters.find(line[1]) : std::string_view::npos;
        word += escape == std::string_view::npos ? line[0] : kEscaped[escape];
        line.remove_prefix(escape == std::string_view::npos ? 1 : 2);
    }
    line.remove_prefix(closing.size());
    return word;
}

}  // namespace

std::vector<std::string> splitWords(std::string_view line) {
    // Word processors and chat programs curl quotes.
    constexpr std::string_view kOpeningCurl = "“";
    constexpr size_t kMostWords = 1000;
    std::vector<std::string> words;
    while (!(line = trim(line)).empty() && line.front() != '#') {
        if (words.size() == kMostWords) throw UsageError("the line has too many words");
        if (line.front() == '"') {
            line.remove_prefix(1);
            words.push_back(takeQuoted(line, "\""));
        } else if (line.starts_with(kOpeningCurl)) {
            line.remove_prefix(kOpeningCurl.size());
            words.push_back(takeQuoted(line, "”"));
        } else {
            const std::string_view unspaced = line.substr(0, line.find_first_of(" \t"));
            line.remove_prefix(words.emplace_back(unspaced.substr(0, unspaced.find("\xC2\xA0"))).size());
        }
    }
    return words;
}

std::string quoteWord(std::string_view text) {
    std::string word = "\"";
    for (const char c : text) {
        const size_t escape = kEscaped.find(c);
        if (escape != std::string_view::npos) word += '\\';
        word += escape == std::string_view::npos ? c : kEscapeLetters[escape];
    }
    return word + '"';
}

Bytes fromBase64(std::string_view text) {
    std::optional<Bytes> bytes = decodeBase64(text);
    if (!bytes) throw UsageError("the Base64 data is damaged");
    return std::move(*bytes);
}

}  // namespace softkey::host
