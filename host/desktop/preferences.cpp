#include "host/desktop/preferences.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/base64.h"
#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/text.h"
#include "host/core/script/words.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::string_view kScalingNames[] = {"integer", "smooth", "lcd-grid", "lcd", "pixel-art"};
// These are written only if they are not as usual.
constexpr std::pair<const char*, bool Preferences::*> kRareSwitches[] = {
    {"sharp-3d", &Preferences::draws3dAtWindowSize},      {"antialiasing", &Preferences::antialiases},
    {"texture-filtering", &Preferences::filtersTextures}, {"ask-at-end", &Preferences::asksAtEnd},
    {"every-phone", &Preferences::showsEveryPhone},
};
// TOML holds only UTF-8, and old collections have names in other encodings.
constexpr std::string_view kEncodedPath = "base64:";

std::string preferencesPath() {
    return configFolder() + "/settings.toml";
}

std::string encodePath(const std::string& path) {
    return toUtf8(toUtf16(path)) == path ? path : std::string(kEncodedPath) + toBase64(asBytes(path));
}

std::string decodePath(const std::string& value) {
    return value.starts_with(kEncodedPath) ? std::string(asText(fromBase64(value.substr(kEncodedPath.size())))) : value;
}

void addPathList(GameSettings::Entries& entries, std::string_view table, const std::vector<std::string>& paths) {
    for (size_t index = 0; index < paths.size(); ++index)
        entries[fmt::format("{}.{:04}", table, index + 1)] = encodePath(paths[index]);
}

void takePreference(Preferences& preferences, const std::string& name, const std::string& value) {
    for (const auto& [switchName, member] : kRareSwitches) {
        if (name != switchName) continue;
        preferences.*member = parseSwitch(value);
        return;
    }
    if (name == "scaling") {
        const auto* const found = std::ranges::find(kScalingNames, value);
        if (found == std::end(kScalingNames)) throw UsageError("it may be integer, smooth, pixel-art, lcd or lcd-grid");
        preferences.scaling = static_cast<Scaling>(found - kScalingNames);
    } else if (name == "volume") {
        preferences.volume = static_cast<int>(parseInteger(value, 0, 100));
    } else if (name == "keypad") {
        preferences.showsKeypad = parseSwitch(value);
    } else if (name == "diagonals") {
        preferences.diagonals = parseSwitch(value);
    } else if (name == "player-name") {
        preferences.playerName = value;
    } else if (name == "soundfont") {
        preferences.soundFont = decodePath(value);
    } else if (name.starts_with("library.")) {
        preferences.places.push_back(decodePath(value));
    } else if (name.starts_with("recent.")) {
        preferences.recent.push_back(decodePath(value));
    } else {
        preferences.bindings.set(name, value);
    }
}

void mergePaths(std::vector<std::string>& stored, const std::vector<std::string>& now,
                const std::vector<std::string>& before) {
    if (now == before) return;
    const auto isKnown = [&](const std::string& path) {
        return std::ranges::count(now, path) + std::ranges::count(before, path) > 0;
    };
    std::erase_if(stored, isKnown);
    stored.insert(stored.begin(), now.begin(), now.end());
}

Preferences mergeInto(Preferences stored, const Preferences& now, const Preferences& before) {
    if (now.scaling != before.scaling) stored.scaling = now.scaling;
    if (now.volume != before.volume) stored.volume = now.volume;
    if (now.showsKeypad != before.showsKeypad) stored.showsKeypad = now.showsKeypad;
    if (now.diagonals != before.diagonals) stored.diagonals = now.diagonals;
    if (now.playerName != before.playerName) stored.playerName = now.playerName;
    if (now.soundFont != before.soundFont) stored.soundFont = now.soundFont;
    for (const auto& [name, member] : kRareSwitches) {
        if (now.*member != before.*member) stored.*member = now.*member;
    }
    if (now.bindings.changes() != before.bindings.changes()) stored.bindings = now.bindings;
    mergePaths(stored.places, now.places, before.places);
    mergePaths(stored.recent, now.recent, before.recent);
    stored.recent.resize(std::min(stored.recent.size(), Preferences::kMostRecent));
    return stored;
}

GameSettings::Entries entriesOf(const Preferences& preferences) {
    GameSettings::Entries entries{{"scaling", std::string(kScalingNames[static_cast<int>(preferences.scaling)])},
                                  {"volume", std::to_string(preferences.volume)},
                                  {"keypad", preferences.showsKeypad ? "true" : "false"},
                                  {"diagonals", preferences.diagonals ? "true" : "false"}};
    if (!preferences.playerName.empty()) entries["player-name"] = preferences.playerName;
    if (!preferences.soundFont.empty()) entries["soundfont"] = encodePath(preferences.soundFont);
    for (const auto& [name, member] : kRareSwitches) {
        if (preferences.*member != Preferences().*member) entries[name] = preferences.*member ? "true" : "false";
    }
    addPathList(entries, "library", preferences.places);
    addPathList(entries, "recent", preferences.recent);
    for (const auto& change : preferences.bindings.changes()) entries.insert(change);
    return entries;
}

}  // namespace

void Preferences::notePlayed(const std::string& jar) {
    std::erase(recent, jar);
    recent.insert(recent.begin(), jar);
    recent.resize(std::min(recent.size(), kMostRecent));
}

Preferences loadPreferences() {
    Preferences preferences;
    readSettingsFile(preferencesPath(), [&](auto& name, auto& value) { takePreference(preferences, name, value); });
    return preferences;
}

void savePreferences(const Preferences& now, const Preferences& before) {
    const Preferences stored = loadPreferences();
    const GameSettings::Entries entries = entriesOf(mergeInto(stored, now, before));
    // Writing waits for the disk, which would hold up the first frame of a game that is played again.
    if (entries != entriesOf(stored) || !pathExists(preferencesPath())) writeSettingsFile(preferencesPath(), entries);
}

}  // namespace softkey::host
