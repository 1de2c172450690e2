#include "host/workbench/ratings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/file_status.h"
#include "base/text.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

Rating ratingFromEvidence(const Result& result) {
    if (result.verdict == Verdict::NotAMidlet || !result.hostFailure.empty()) return Rating::Untested;
    if (result.verdict > Verdict::Starts) return Rating::Broken;
    return result.stage == Stage::Play ? Rating::InGame : result.stage == Stage::Menu ? Rating::Menus : Rating::Intro;
}

Rating parseRating(const std::string& text) {
    std::string word = asciiLower(trim(text));
    std::ranges::replace(word, ' ', '-');
    if (const std::optional<Rating> rating = valueNamed<Rating>(kRatingNames, word)) return *rating;
    std::string names;
    for (const std::string_view name : kRatingNames) names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    throw UsageError(fmt::format("\"{}\" is not one of {}", excerpt(text), names));
}

}  // namespace

Ratings::Ratings(const std::string& path, const std::string& out) {
    const std::string file = path.empty() ? out + "/ratings.toml" : path;
    if (path.empty() && !pathExists(file)) return;
    if (!pathExists(file)) throw UsageError(file + ": no such file");
    readSettingsFile(file, [this](const std::string& name, const std::string& value) { take(name, value); });
}

void Ratings::take(const std::string& name, const std::string& value) {
    constexpr size_t kHashLength = 64;
    constexpr size_t kLongestNote = 2000;
    const size_t dot = name.find('.');
    const std::string hash = asciiLower(trim(std::string_view(name).substr(0, dot)));
    if (dot == std::string::npos || hash.size() != kHashLength ||
        hash.find_first_not_of("0123456789abcdef") < kHashLength)
        throw UsageError("it belongs under the 64 digits of a JAR's SHA-256, in square brackets");
    const std::string field = asciiLower(name.substr(dot + 1));
    if (field == "rating") {
        if (!trim(value).empty()) entries_[hash].rating = parseRating(value);
    } else if (field == "note") {
        entries_[hash].note = shortened(trim(value), kLongestNote);
    } else {
        throw UsageError("a JAR has only a rating and a note" + suggestion(field, {"rating", "note"}));
    }
}

void Ratings::apply(Result& result) const {
    const auto found = entries_.find(result.sha256);
    const Entry entry = found == entries_.end() ? Entry() : found->second;
    result.rating = entry.rating.value_or(ratingFromEvidence(result));
    result.isRatedByCurator = entry.rating.has_value();
    result.note = entry.note;
}

}  // namespace softkey::host
