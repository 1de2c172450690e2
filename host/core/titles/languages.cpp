#include "host/core/titles/languages.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"

namespace softkey::host {
namespace {

struct Language {
    std::string_view code;
    std::string_view name;
    // What stands for it in the names of files, beside its name and its code.
    std::string_view otherWords;
};

constexpr Language kLanguages[] = {
    {"en", "English", " eng "},    {"fr", "French", " fra "},
    {"de", "German", " ger deu "}, {"es", "Spanish", " spa "},
    {"it", "Italian", " ita "},    {"pt", "Portuguese", " br "},
    {"ru", "Russian", " rus "},    {"pl", "Polish", " pol "},
    {"cs", "Czech", " cz "},       {"nl", "Dutch", ""},
    {"tr", "Turkish", ""},         {"ar", "Arabic", ""},
    {"zh", "Chinese", " cn chs "}, {"ja", "Japanese", " jp "},
    {"ko", "Korean", " kr "},      {"th", "Thai", ""},
    {"vi", "Vietnamese", " vn "},
};

struct Script {
    char16_t first;
    char16_t last;
    std::string_view code;
};

// Kana come before the ideographs, which Japanese names have too.
constexpr Script kScripts[] = {{0x3040, 0x30FF, "ja"}, {0xAC00, 0xD7A3, "ko"}, {0x4E00, 0x9FFF, "zh"},
                               {0x0410, 0x044F, "ru"}, {0x0620, 0x064A, "ar"}, {0x0E01, 0x0E5B, "th"}};

using LanguageSet = std::set<std::string_view>;

bool holdsText(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view languageOfWord(std::string_view word) {
    const std::string lower = asciiLower(word);
    for (const Language& language : kLanguages) {
        if (lower == language.code || lower == asciiLower(language.name) ||
            holdsText(language.otherWords, " " + lower + " "))
            return language.code;
    }
    return {};
}

std::vector<std::string_view> asciiWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && isAsciiAlphanumeric(text[end])) ++end;
        if (end > start) words.push_back(text.substr(start, end - start));
    }
    return words;
}

LanguageSet languagesInFileName(const midp::Suite& suite) {
    const std::string& path = suite.innerJar.empty() ? suite.jarPath : suite.innerJar;
    const std::string file = path.substr(path.rfind('/') + 1);
    // Chinese sites mark an untranslated game with "English" in Chinese.
    if (holdsText(file + suite.name(), "英文")) return {"en"};
    const std::string title = asciiLower(suite.name());
    const std::vector<std::string_view> titleWords = asciiWords(title);
    LanguageSet found;
    const std::vector<std::string_view> words = asciiWords(file);
    for (size_t at = 1; at < words.size(); ++at) {
        // "It" and "de" may be words of the title, and "ru" the end of a site's name.
        const bool isOfTitle = std::ranges::count(titleWords, asciiLower(words[at])) > 0;
        const bool isOfSite = *(words[at].data() - 1) == '.';
        if (!isOfTitle && !isOfSite) found.insert(languageOfWord(words[at]));
    }
    found.erase("");
    return found;
}

LanguageSet languageOfScript(const std::string& name) {
    const std::u16string units = toUtf16(name);
    for (const Script& script : kScripts) {
        if (std::ranges::any_of(units, [&script](char16_t c) { return c >= script.first && c <= script.last; }))
            return {script.code};
    }
    return {};
}

LanguageSet languagesOfAssets(const std::vector<midp::Asset>& assets) {
    LanguageSet found;
    // By the path with the language cut out of it.
    std::map<std::string, LanguageSet> families;
    for (const midp::Asset& asset : assets) {
        const std::string lower = asciiLower(asset.path);
        const bool isOfText = holdsText(lower, "lang") || holdsText(lower, "text_") || holdsText(lower, "string");
        for (const std::string_view word : asciiWords(asset.path)) {
            const std::string_view code = languageOfWord(word);
            if (code.empty()) continue;
            // Obfuscators name files with two small letters, so those alone mean nothing.
            const bool isWholeName = word.size() == lower.size();
            if (isOfText || (isWholeName && word != lower)) found.insert(code);
            if (!isWholeName)
                families[std::string(lower).erase(word.data() - asset.path.data(), word.size())].insert(code);
        }
    }
    for (const auto& [pattern, family] : families) {
        if (family.size() > 1 && family.contains("en")) found.insert(family.begin(), family.end());
    }
    return found;
}

}  // namespace

std::vector<std::string> languagesOf(const Game& game) {
    // A translator leaves the original's files in place, so they count last.
    LanguageSet found = languagesInFileName(game.suite);
    if (found.empty()) found = languageOfScript(excerpt(game.suite.name()));
    if (found.empty()) found = languagesOfAssets(game.assets);
    std::vector<std::string> codes;
    for (const Language& language : kLanguages) {
        if (found.contains(language.code)) codes.emplace_back(language.code);
    }
    return codes;
}

std::string languageName(const std::string& code) {
    const Language* const found = std::ranges::find(kLanguages, code, &Language::code);
    return found == std::end(kLanguages) ? code : std::string(found->name);
}

std::string languageNames(const std::vector<std::string>& codes) {
    constexpr size_t kMostNamed = 2;
    if (codes.size() > kMostNamed) return std::to_string(codes.size()) + " languages";
    std::string names;
    for (const std::string& code : codes) names += (names.empty() ? "" : ", ") + languageName(code);
    return names;
}

}  // namespace softkey::host
