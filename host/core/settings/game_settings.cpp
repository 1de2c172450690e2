#include "host/core/settings/game_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/iconv_converter.h"
#include "base/text.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"
#include "midp/graphics/surface.h"
#include "midp/handset/profiles.h"
#include "vm/vm.h"

namespace softkey::host {
namespace {

constexpr std::string_view kAppPropertyPrefix = "properties.";
constexpr double kSlowestCpu = 0.02;
constexpr double kFastestCpu = 20;

std::optional<std::string> after(std::string_view prefix, const std::string& name) {
    if (!name.starts_with(prefix) || name.size() == prefix.size()) return std::nullopt;
    return name.substr(prefix.size());
}

template <size_t kCount>
std::array<std::string_view, kCount> splitList(std::string_view list, std::string_view example) {
    if (std::ranges::count(list, ',') != kCount - 1) {
        throw UsageError(fmt::format("\"{}\" is not {} values such as {}", list, kCount, example));
    }
    std::array<std::string_view, kCount> items;
    for (std::string_view& item : items) {
        item = trim(list.substr(0, list.find(',')));
        list.remove_prefix(list.find(',') + 1);
    }
    return items;
}

midp::Key settingKey(std::string_view name) {
    if (const auto key = midp::keyNamed(name)) return *key;
    throw UsageError(fmt::format("there is no key \"{}\"", name));
}

void checkDevice(const std::string& name) {
    if (midp::findHandsetProfile(name)) return;
    std::string known;
    for (const midp::Handset& handset : midp::handsetProfiles()) known += (known.empty() ? "" : ", ") + handset.name;
    throw UsageError(fmt::format("there is no handset \"{}\"; there are {}", name, known));
}

midp::ScreenSize settingScreen(const std::string& text) {
    if (const auto size = midp::parseScreenSize(text)) return *size;
    throw UsageError(fmt::format("\"{}\" is not a size such as 240x320, with sides from {} to {}", text,
                                 midp::ScreenSize::kMinSide, midp::ScreenSize::kMaxSide));
}

std::string settingEncoding(const std::string& name) {
    if (!iconvKnows(name)) {
        throw UsageError(fmt::format("\"{}\" is not an encoding such as UTF-8, GBK or windows-1251", name));
    }
    return name;
}

void setKeyCode(midp::Handset& handset, std::string_view name, const std::string& code) {
    const int index = static_cast<int>(settingKey(name)) - static_cast<int>(midp::Key::Up);
    if (index < 0) throw UsageError(fmt::format("MIDP fixes the code of the key {}", name));
    handset.controlKeyCodes[index] = static_cast<int>(parseInteger(code, INT16_MIN, INT16_MAX));
}

void setQuirk(midp::Handset& handset, std::string_view name, const std::string& value) {
    std::vector<std::string> names;
    for (const midp::QuirkInfo& quirk : midp::kQuirks) {
        if (quirk.name == name) {
            handset.quirks.*quirk.value = parseSwitch(value);
            return;
        }
        names.emplace_back(quirk.name);
    }
    throw UsageError(fmt::format("there is no quirk \"{}\"{}", name, suggestion(name, names)));
}

// A setting is checked by applying it to a spare handset, so the check accepts exactly what can be applied.
void applySetting(midp::Handset& handset, const std::string& name, const std::string& value) {
    if (name == "device") {
        checkDevice(value);
    } else if (name == "screen") {
        handset.screen = settingScreen(value);
    } else if (name == "touch") {
        handset.touch = parseSwitch(value);
    } else if (name == "encoding") {
        handset.properties["microedition.encoding"] = settingEncoding(value);
    } else if (name == "locale") {
        handset.properties["microedition.locale"] = value;
    } else if (name == "font-heights") {
        std::ranges::transform(
            splitList<3>(value, "13,15,19"), handset.fixedFontHeights.emplace().begin(), [](std::string_view height) {
                return static_cast<int>(parseInteger(height, midp::Handset::kLowestFont, midp::Handset::kHighestFont));
            });
    } else if (name == "game-keys") {
        std::ranges::transform(splitList<4>(value, "1,3,7,9"), handset.gameKeys.begin(), settingKey);
    } else if (name == "render-scale") {
        parseInteger(value, 1, midp::RenderScale::kMax);
    } else if (name == "renderer") {
        parseRenderer(value);
    } else if (name == "rotation") {
        if (parseInteger(value, 0, 270) % 90) throw UsageError("it may be 0, 90, 180 or 270");
    } else if (name == "cpu-speed") {
        parseNumber(value, kSlowestCpu, kFastestCpu);
    } else if (name == "timing") {
        if (value != "handset" && value != "regular") throw UsageError("it may be handset or regular");
    } else if (name == "speed") {
        parseSpeed(value);
    } else if (name == "allow-network" || name == "antialiasing" || name == "texture-filtering") {
        parseSwitch(value);
    } else if (const auto key = after("keys.", name)) {
        setKeyCode(handset, *key, value);
    } else if (const auto quirk = after("quirks.", name)) {
        setQuirk(handset, *quirk, value);
    } else if (const auto property = after("system-properties.", name)) {
        handset.properties[*property] = value;
    } else if (name != "soundfont" && !after(kAppPropertyPrefix, name)) {
        const std::vector<std::string> names{
            "device",    "screen",       "touch",        "encoding",          "locale",   "font-heights",
            "game-keys", "render-scale", "speed",        "allow-network",     "rotation", "cpu-speed",
            "renderer",  "timing",       "antialiasing", "texture-filtering", "soundfont"};
        throw UsageError(fmt::format("there is no setting \"{}\"{}", name, suggestion(name, names)));
    }
}

}  // namespace

bool isUnseenByGame(std::string_view name) {
    return std::ranges::count(kSettingsUnseenByGame, name) > 0;
}

void GameSettings::set(const std::string& name, const std::string& value) {
    midp::Handset scratch;
    applySetting(scratch, name, value);
    entries_[name] = value;
}

std::optional<std::string> GameSettings::get(std::string_view name) const {
    const auto found = entries_.find(name);
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void GameSettings::overlay(const GameSettings& stronger) {
    for (const auto& [name, value] : stronger.entries_) entries_[name] = value;
}

void GameSettings::applyTo(midp::Handset& handset) const {
    for (const auto& [name, value] : entries_) applySetting(handset, name, value);
}

midp::Attributes GameSettings::appProperties() const {
    midp::Attributes properties;
    for (const auto& [name, value] : entries_) {
        if (const auto key = after(kAppPropertyPrefix, name)) properties[*key] = value;
    }
    return properties;
}

int GameSettings::renderScale() const {
    return static_cast<int>(parseInteger(get("render-scale").value_or("1"), 1, midp::RenderScale::kMax));
}

gfx3d::Backend GameSettings::renderer() const {
    return parseRenderer(get("renderer").value_or("software"));
}

int GameSettings::quarterTurns() const {
    return static_cast<int>(parseInteger(get("rotation").value_or("0"), 0, 270)) / 90;
}

double GameSettings::speed() const {
    return parseSpeed(get("speed").value_or("1"));
}

Time GameSettings::bytecodeCost() const {
    return std::chrono::round<Time>(vm::Options().bytecodeCost /
                                    parseNumber(get("cpu-speed").value_or("1"), kSlowestCpu, kFastestCpu));
}

bool GameSettings::allowsNetwork() const {
    return parseSwitch(get("allow-network").value_or("false"));
}

}  // namespace softkey::host
