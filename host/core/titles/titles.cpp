#include "host/core/titles/titles.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>
#include <unordered_map>

#include "host/core/titles/title_names.h"

namespace softkey::host {
namespace {

int languageMerit(const Build& build, const std::string& language) {
    if (std::ranges::count(build.languages, language)) return 2;
    // Most builds that do not say are in English.
    if (build.languages.empty() || std::ranges::count(build.languages, "en")) return language == "en" ? 2 : 1;
    return 0;
}

// Only handsets without keys had screens so long and narrow.
bool isForTouchScreen(midp::ScreenSize screen) {
    const auto [narrow, wide] = std::minmax(screen.width, screen.height);
    return wide >= 400 && int64_t{wide} * 2 >= int64_t{narrow} * 3;
}

std::array<int, 3> versionNumbers(const std::string& version) {
    std::array<int, 3> numbers{};
    const char* const end = version.data() + version.size();
    const char* at = version.data();
    for (int& number : numbers) {
        at = std::from_chars(at, end, number).ptr;
        if (at == end || *at++ != '.') break;
    }
    return numbers;
}

// The earlier matters more, and the greater is better.
auto meritOf(const Build& build, const std::string& language) {
    return std::tuple(languageMerit(build, language), !build.lacksApi, !isForTouchScreen(build.screen), build.is3d,
                      int64_t{build.screen.width} * build.screen.height, versionNumbers(build.version));
}

// "Gameloft" and "Gameloft SA" are one.
std::string vendorKey(const std::string& vendor) {
    return nameKey(std::string_view(vendor).substr(0, vendor.find_first_of(" ,")));
}

// For each build, a number that the builds of its title share.
std::vector<size_t> titleNumbers(std::span<const Build* const> builds) {
    std::vector<size_t> numbers(builds.size());
    std::unordered_map<std::string, size_t> byVendor;
    std::unordered_map<std::string, size_t> byClass;
    // Those with a vendor go first, so that the others can join them.
    for (const bool hasVendor : {true, false}) {
        for (size_t index = 0; index < builds.size(); ++index) {
            const Build& build = *builds[index];
            if (build.vendor.empty() == hasVendor) continue;
            const std::string name = nameKey(build.name) + "\n";
            const size_t number =
                hasVendor ? byVendor.emplace(name + vendorKey(build.vendor), index).first->second : index;
            const size_t ofClass = byClass.emplace(name + build.mainClass, number).first->second;
            numbers[index] = hasVendor ? number : ofClass;
        }
    }
    return numbers;
}

}  // namespace

bool isBetterBuild(const Build& one, const Build& other, const std::string& language) {
    return meritOf(one, language) > meritOf(other, language);
}

std::vector<Title> groupTitles(std::span<const Build* const> builds, const std::string& language) {
    const std::vector<size_t> numbers = titleNumbers(builds);
    std::vector<Title> titles;
    std::unordered_map<size_t, size_t> places;
    std::unordered_map<std::string_view, size_t> originals;
    for (size_t index = 0; index < builds.size(); ++index) {
        // A duplicate goes with its original, even if a JAD gives it another name.
        const size_t original = originals.emplace(builds[index]->sha256, index).first->second;
        const auto [place, isNew] = places.emplace(numbers[original], titles.size());
        if (isNew) titles.emplace_back();
        titles[place->second].members.push_back({index, original});
    }
    for (Title& title : titles) {
        std::ranges::sort(title.members, [&](const Title::Member& one, const Title::Member& other) {
            return std::tuple(meritOf(*builds[other.original], language), one.original, one.index) <
                   std::tuple(meritOf(*builds[one.original], language), other.original, other.index);
        });
    }
    return titles;
}

}  // namespace softkey::host
