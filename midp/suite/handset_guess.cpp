#include "midp/suite/handset_guess.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/text.h"
#include "midp/handset/profiles.h"
#include "midp/suite/code_clues.h"

namespace softkey::midp {
namespace {

struct ModelGroup {
    const char* device;
    ScreenSize screen;
    std::string_view models;
};

// Models that games were commonly built for, as file names spell them.
constexpr ModelGroup kModels[] = {
    {"nokia-s40", {96, 65}, " 3410 3510i 3530 "},
    {"nokia-s40", {128, 128}, " 2610 3100 3200 3220 5140 6020 6030 6100 6230 6610 7210 7250 7260 "},
    {"nokia-s40", {128, 160}, " 2630 2760 3110c 5070 5200 6070 6085 6101 6111 6151 7360 "},
    {"nokia-s40", {208, 208}, " 6230i 8800 "},
    {"nokia-s40", {240, 320}, " 2700 5130 5300 5310 6131 6233 6270 6280 6300 6303 6500 7370 "},
    {"nokia-s60", {176, 208}, " 3230 3250 3650 6600 6630 6680 7610 7650 n70 n72 n91 ngage "},
    {"nokia-s60", {240, 320}, " 5320 5700 6120 e50 e51 e52 e65 n73 n76 n78 n81 n82 n85 n93 n95 n96 "},
    {"nokia-s60", {320, 240}, " e61 e62 e63 e71 e72 "},
    {"nokia-s60", {352, 416}, " e60 e70 n80 n90 "},
    {"nokia-s60", {360, 640}, " 5228 5230 5530 5800 n97 s60v5 "},
    {"sony-ericsson", {128, 128}, " j300 k300 "},
    {"sony-ericsson", {128, 160}, " k310 k320 k500 k510 t610 t630 w200 w300 z520 z530 "},
    {"sony-ericsson", {176, 220}, " k550 k600 k610 k700 k750 w550 w610 w660 w700 w800 w810 "},
    {"sony-ericsson", {240, 320}, " c702 c902 c905 k770 k790 k800 k810 k850 s700 w580 w595 w850 w880 w900 w910 w995 "},
    {"motorola", {128, 128}, " c380 c650 v180 v220 "},
    {"motorola", {176, 220}, " e398 razr rokr v360 v3i "},
    {"motorola-v300", {176, 220}, " v300 v500 v525 v600 "},
    {"siemens", {101, 64}, " c55 m50 "},
    {"siemens", {101, 80}, " c60 m55 mc60 s55 sl45 sl55 "},
    {"siemens", {130, 130}, " c65 c72 sl65 "},
    {"siemens", {132, 176}, " c75 cx65 cx70 cx75 m65 m75 s65 s75 sk65 "},
    {"samsung", {128, 160}, " e250 e700 x640 "},
    {"samsung", {176, 220}, " d500 e720 "},
    {"samsung", {240, 320}, " d600 d900 u600 "},
    {"samsung", {240, 400}, " s5230 "},
    {"lg", {176, 220}, " kg800 "},
    {"lg", {240, 400}, " ku990 "},
    {"lg-kp500", {240, 400}, " kp500 "},
};

constexpr ScreenSize kKnownScreens[] = {{96, 65},   {101, 64},  {101, 80},  {128, 128}, {128, 160},
                                        {130, 130}, {132, 176}, {176, 204}, {176, 208}, {176, 220},
                                        {208, 208}, {240, 320}, {320, 240}, {240, 400}, {400, 240},
                                        {352, 416}, {360, 640}, {640, 360}, {480, 640}, {480, 800}};

// A backdrop made for a canvas that is not full-screen falls short of the screen by the handset's bars.
struct CanvasRange {
    int leastHeight;
    ScreenSize screen;
};

// 180x177 is the canvas of Sun's early emulator. Sprite sheets are too often 128 wide for that width to count.
constexpr CanvasRange kCanvasRanges[] = {{177, {176, 208}}, {177, {180, 194}}, {480, {360, 640}}};

constexpr const char* kScreenAttributes[] = {"Nokia-MIDlet-Original-Display-Size",
                                             "Nokia-MIDlet-Canvas-Size",
                                             "MIDxlet-ScreenSize",
                                             "MIDlet-ScreenSize",
                                             "MIDlet-Screen-Size",
                                             "LGE-MIDlet-TargetLCD-Size",
                                             "SEMC-Screen-Size",
                                             "Nokia-MIDlet-Target-Display-Size"};

using Clue = std::pair<std::string_view, const char*>;

constexpr Clue kAttributePrefixes[] = {{"nokia-", "nokia-s40"}, {"semc-", "sony-ericsson"}, {"mot-", "motorola"},
                                       {"siemens-", "siemens"}, {"samsung-", "samsung"},    {"lge-", "lg"}};

constexpr Clue kMakerWords[] = {{"s60", "nokia-s60"},
                                {"s40", "nokia-s40"},
                                {"nokia", "nokia-s40"},
                                {"sonyericsson", "sony-ericsson"},
                                {"ericsson", "sony-ericsson"},
                                {"motorola", "motorola"},
                                {"siemens", "siemens"},
                                {"samsung", "samsung"},
                                {"sagem", "sagem"}};

constexpr Clue kVendorApis[] = {{"Nokia UI", "nokia-s40"}, {"Siemens", "siemens"}, {"Motorola", "motorola"},
                                {"Samsung", "samsung"},    {"LG", "lg"},           {"Sony Ericsson", "sony-ericsson"}};

// Each source of evidence fills only what a stronger one has left open.
class Guesser {
public:
    Guesser(const Suite& suite, const std::vector<ApiUse>& apis) : suite_(suite), apis_(apis) {}

    void fromStatedPlatform() {
        const std::string stated = suite_.attribute("Nokia-Platform");
        if (!stated.starts_with("Nokia")) return;
        fromWords(stated, "the attribute Nokia-Platform");
        suggestDevice("nokia-s40", "it has the attribute Nokia-Platform");
        // The value lists patterns such as "Nokia6230*", any of which will do.
        const std::string first = stated.substr(0, stated.find_first_of("*@, "));
        if (first != "Nokia") guess_.platform = first + (first.find('/') == std::string::npos ? "/05.00" : "");
    }

    void fromScreenAttributes() {
        for (const char* name : kScreenAttributes) {
            const auto size = parseScreenSize(suite_.attribute(name));
            if (size) suggestScreen(*size, fmt::format("the attribute {} says so", name));
        }
        const auto size = parseScreenSize(suite_.attribute("LGE-MIDlet-TargetLCD-Width") + "x" +
                                          suite_.attribute("LGE-MIDlet-TargetLCD-Height"));
        if (size) suggestScreen(*size, "the attributes LGE-MIDlet-TargetLCD-Width and -Height say so");
    }

    void fromFileNames() {
        std::set<std::string> names;
        for (const std::string& path : {suite_.jarPath, suite_.innerJar, suite_.attribute("MIDlet-Jar-URL")}) {
            const std::string name = path.substr(path.rfind('/') + 1);
            if (names.insert(name).second) fromWords(name, "its file name");
        }
    }

    // A build for one screen often keeps an attribute of the build that it was made from.
    void weighStatements() {
        guess_.isScreenStated = guess_.screen && guess_.otherScreens.empty();
        const auto votesFor = [this](const Suggestion& each) {
            return std::ranges::count(suggestions_, each.first, &Suggestion::first);
        };
        std::vector<Suggestion> ranked = suggestions_;
        std::ranges::stable_sort(ranked, std::greater(), votesFor);
        guess_.screen.reset();
        guess_.otherScreens.clear();
        for (const auto& [screen, reason] : ranked) suggestScreen(screen, reason);
    }

    // A game that uses the APIs of several makers chooses among them as it runs.
    void fromClasses() {
        std::vector<Clue> used;
        for (const Clue& clue : kVendorApis) {
            if (dependsOn(clue.first)) used.push_back(clue);
        }
        if (used.size() == 1) suggestDevice(used[0].second, fmt::format("it uses the {} API", used[0].first));
        if (uses("Nokia UI")) suggestDevice("nokia-s40", "it can use the Nokia UI API");
        if (uses("Mascot Capsule 3D")) suggestDevice("sony-ericsson", "it uses Mascot Capsule 3D");
    }

    void fromVendorAttributes() {
        for (const auto& [prefix, device] : kAttributePrefixes) {
            for (const auto& attribute : suite_.attributes) {
                if (!asciiLower(attribute.first).starts_with(prefix)) continue;
                suggestDevice(device, "it has the attribute " + attribute.first);
            }
        }
    }

    // A title picture or a backdrop is usually as large as the screen.
    void fromPictures(const std::vector<Asset>& assets) {
        const Asset* best = nullptr;
        for (const Asset& asset : assets) {
            if (isScreenful(asset) && (!best || areaOf(asset) > areaOf(*best))) best = &asset;
        }
        if (!best) return;
        best = &inCommonerOrientation(*best, assets);
        // Many larger pictures make it a tile or a thumbnail. A few are sheets of sprites.
        const auto isLarger = [best](const Asset& other) {
            return other.width > best->width && other.height > best->height;
        };
        const auto isAlike = [best](const Asset& other) {
            return other.width == best->width && other.height == best->height;
        };
        if (std::ranges::count_if(assets, isLarger) > std::ranges::count_if(assets, isAlike)) return;
        suggestScreen({best->width, best->height}, fmt::format("the picture {} is that size", best->path));
    }

    void fromNearScreenfuls(const std::vector<Asset>& assets) {
        if (guess_.screen || uses(kM3gApi)) return;
        constexpr size_t kMaxPictures = 4096;
        for (const Asset& asset : std::span(assets).first(std::min(assets.size(), kMaxPictures))) {
            const auto isLarger = [&](const Asset& other) {
                return other.width > asset.width && other.height > asset.height;
            };
            for (const auto& [leastHeight, screen] : kCanvasRanges) {
                if (asset.width == screen.width && asset.height != asset.width && asset.height >= leastHeight &&
                    asset.height < screen.height && std::ranges::none_of(assets, isLarger)) {
                    return suggestScreen(screen, fmt::format("the picture {} nearly fills it", asset.path));
                }
            }
        }
    }

    // A game that can refuse a screen for its size dates from before 240x320 was usual.
    void fromMessages() {
        if (!guess_.screen && complainsOfLargeScreen(*suite_.jar))
            suggestScreen({176, 208}, "it can refuse a large screen");
    }

    HandsetGuess result() {
        suggestDevice(handsetProfiles().front().name, "it shows no preference");
        if (!guess_.screen) guess_.screenReason = "that is usual for the handset";
        return guess_;
    }

private:
    using Suggestion = std::pair<ScreenSize, std::string>;

    static int areaOf(const Asset& asset) { return asset.width * asset.height; }

    // A landscape build often keeps a picture or two from the portrait one.
    static const Asset& inCommonerOrientation(const Asset& picture, const std::vector<Asset>& assets) {
        const auto sizeOf = [](const Asset& asset) { return ScreenSize{asset.width, asset.height}; };
        const ScreenSize turned{picture.height, picture.width};
        const bool isOutnumbered =
            std::ranges::count(assets, turned, sizeOf) > 2 * std::ranges::count(assets, sizeOf(picture), sizeOf);
        return isOutnumbered ? *std::ranges::find(assets, turned, sizeOf) : picture;
    }

    bool uses(std::string_view api) const { return std::ranges::count(apis_, api, &ApiUse::name) > 0; }

    // A maker's classes for files are only a fallback in a program that has the standard ones too.
    bool dependsOn(std::string_view api) const {
        const auto use = std::ranges::find(apis_, api, &ApiUse::name);
        if (use == apis_.end()) return false;
        const auto isForFiles = [](const std::string& name) { return name.find("/io/") != std::string::npos; };
        return !uses(kFileApi) || !std::ranges::all_of(use->classes, isForFiles);
    }

    bool isScreenful(const Asset& asset) const {
        const ScreenSize size{asset.width, asset.height};
        if (std::ranges::count(kKnownScreens, size) == 0) return false;
        const bool isCommonForOtherUses = size.width == size.height || size.width > 240 || size.width < 128;
        if (!isCommonForOtherUses) return true;
        // Textures, tile sheets and photographs come in these sizes too.
        const std::string name = asciiLower(asset.path);
        const auto isInName = [&name](const char* word) { return name.find(word) != std::string::npos; };
        return !uses(kM3gApi) && std::ranges::any_of(std::array{"splash", "title", "intro", "menu", "cover"}, isInName);
    }

    void fromWords(std::string_view text, std::string_view source) {
        std::string words = " " + asciiLower(text) + " ";
        std::ranges::replace_if(
            words, [](unsigned char c) { return !isAsciiAlphanumeric(c); }, ' ');
        fromSizeIn(words, source);
        for (const auto& [maker, device] : kMakerWords) {
            // "nokia6230" holds a model's name too.
            const size_t at = words.find(maker);
            if (at != std::string::npos && maker.size() > 3) words.insert(at + maker.size(), " ").insert(at, " ");
        }
        for (size_t start = 0, end; (end = words.find(' ', start + 1)) != std::string::npos; start = end) {
            const std::string word = words.substr(start + 1, end - start - 1);
            if (word.size() < 3 || fromModel(word, source)) continue;
            // "n6280" is short for a Nokia 6280.
            if (word.size() > 4 && word.starts_with('n')) fromModel(word.substr(1), source);
            if (word.ends_with('i')) fromModel(word.substr(0, word.size() - 1), source);
        }
        for (const auto& [maker, device] : kMakerWords) {
            if (words.find(fmt::format(" {} ", maker)) == std::string::npos) continue;
            suggestDevice(device, fmt::format("{} says \"{}\"", source, maker));
        }
    }

    void fromSizeIn(std::string_view words, std::string_view source) {
        constexpr std::string_view kDigits = "0123456789";
        for (size_t cross = words.find('x'); cross != std::string::npos; cross = words.find('x', cross + 1)) {
            const size_t start = words.find_last_not_of(kDigits, cross - 1) + 1;
            const auto size = parseScreenSize(words.substr(start, words.find_first_not_of(kDigits, cross + 1) - start));
            if (size && size->width >= 84) suggestScreen(*size, fmt::format("{} says so", source));
        }
    }

    bool fromModel(const std::string& word, std::string_view source) {
        for (const ModelGroup& group : kModels) {
            if (group.models.find(" " + word + " ") == std::string_view::npos) continue;
            const std::string reason = fmt::format("{} names the model {}", source, word);
            suggestDevice(group.device, reason);
            suggestScreen(group.screen, reason);
            return true;
        }
        return false;
    }

    void suggestDevice(const std::string& device, const std::string& reason) {
        if (!guess_.device.empty()) return;
        guess_.device = device;
        guess_.deviceReason = reason;
    }

    void suggestScreen(ScreenSize screen, const std::string& reason) {
        suggestions_.emplace_back(screen, reason);
        if (!guess_.screen) {
            guess_.screen = screen;
            guess_.screenReason = reason;
        } else if (screen != guess_.screen && std::ranges::count(guess_.otherScreens, screen) == 0) {
            guess_.otherScreens.push_back(screen);
        }
    }

    const Suite& suite_;
    const std::vector<ApiUse>& apis_;
    HandsetGuess guess_;
    std::vector<Suggestion> suggestions_;
};

}  // namespace

HandsetGuess guessHandset(const Suite& suite, const std::vector<ApiUse>& apis, const std::vector<Asset>& assets) {
    Guesser guesser(suite, apis);
    guesser.fromScreenAttributes();
    guesser.fromFileNames();
    guesser.fromStatedPlatform();
    guesser.weighStatements();
    guesser.fromClasses();
    guesser.fromVendorAttributes();
    guesser.fromPictures(assets);
    guesser.fromNearScreenfuls(assets);
    guesser.fromMessages();
    return guesser.result();
}

}  // namespace softkey::midp
