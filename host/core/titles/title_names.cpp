#include "host/core/titles/title_names.h"

#include <algorithm>

#include "base/text.h"
#include "midp/handset/handset.h"

namespace softkey::host {
namespace {

// "moto.example.net", but not "Dr. Moto" or "Moto 2.0".
bool isSiteAddress(std::string_view word) {
    const size_t dot = word.rfind('.');
    if (dot == std::string_view::npos || dot < 2) return false;
    const std::string ending = asciiLower(word.substr(dot + 1, word.find('/', dot) - dot - 1));
    constexpr std::string_view kEndings[] = {"com", "net", "org", "info", "biz", "mobi", "ru",
                                             "ua",  "su",  "cn",  "pl",   "in",  "to",   "tk"};
    return std::ranges::count(kEndings, ending) > 0;
}

bool namesSite(std::string_view text) {
    for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(' ', start);
        if (isSiteAddress(text.substr(start, end - start))) return true;
    }
    return false;
}

// Round brackets often hold a part of the name, so they go only with a site in them.
void dropBracketed(std::string& text) {
    for (const std::string_view pair : {"[]", "<>", "{}", "()"}) {
        for (size_t open = 0; (open = text.find(pair[0], open)) != std::string::npos;) {
            const size_t close = text.find(pair[1], open);
            if (close == std::string::npos) break;
            if (pair[0] == '(' && !namesSite(text.substr(open + 1, close - open - 1))) {
                open = close;
            } else {
                text.erase(open, close - open + 1);
            }
        }
    }
}

void dropLastWordIf(std::string& text, bool (*isJunk)(std::string_view word)) {
    const size_t space = text.rfind(' ');
    if (space != std::string::npos && isJunk(std::string_view(text).substr(space + 1))) text.resize(space);
}

}  // namespace

std::string withoutSignatures(std::string_view name) {
    std::string text(name);
    dropBracketed(text);
    text = trim(text);
    // A signature is one word: "Death by a Thousand Cuts" is a name.
    const size_t by = asciiLower(text).rfind(" by ");
    if (by != std::string::npos && text.find(' ', by + 4) == std::string::npos) text.resize(by);
    dropLastWordIf(text, isSiteAddress);
    dropLastWordIf(text, [](std::string_view word) { return midp::parseScreenSize(word).has_value(); });
    constexpr std::string_view kIdeEnding = " midlet suite";
    if (asciiLower(text).ends_with(kIdeEnding)) text.resize(text.size() - kIdeEnding.size());
    text.erase(text.find_last_not_of(" -/|") + 1);
    return text.empty() ? std::string(name) : text;
}

std::string plainVendor(std::string_view vendor) {
    // Those who pass a game on sign after a slash.
    const std::string text = withoutSignatures(trim(vendor.substr(0, vendor.find('/'))));
    constexpr std::string_view kPlaceholders[] = {"vendor", "midletsuitevendor", "unknown", "mycompany",
                                                  "midletvendor"};
    return isSiteAddress(text) || std::ranges::count(kPlaceholders, nameKey(text)) ? "" : text;
}

std::string foldedCase(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return asciiLower(text);
    std::u16string units = toUtf16(text);
    for (char16_t& c : units) {
        const auto isIn = [c](char16_t first, char16_t last) { return c >= first && c <= last; };
        if (isIn(u'A', u'Z') || (isIn(u'À', u'Þ') && c != u'×') || isIn(u'Α', u'Ω') || isIn(u'А', u'Я')) {
            c += 0x20;
        } else if (isIn(u'Ѐ', u'Џ')) {
            c += 0x50;
        }
    }
    return toUtf8(units);
}

std::string nameKey(std::string_view name) {
    std::string key = foldedCase(name);
    for (const std::string_view mark : {"™", "®", "©", "’", "–", "—"}) {
        for (size_t at = 0; (at = key.find(mark, at)) != std::string::npos;) key.erase(at, mark.size());
    }
    std::erase_if(key, [](unsigned char c) { return c < 0x80 && !isAsciiAlphanumeric(c); });
    return key;
}

}  // namespace softkey::host
