#include "host/core/settings/cheats.h"

#include <fmt/core.h>

#include <map>

#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/game.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "vm/value_path.h"

namespace softkey::host {
namespace {

constexpr std::string_view kCheatTable = "cheat-";
constexpr int kHighestCheatNumber = 9999;

void takeCheatSetting(std::map<int64_t, Cheat>& cheats, const std::string& name, const std::string& text) {
    const size_t dot = name.find('.');
    if (!name.starts_with(kCheatTable) || dot == std::string::npos)
        throw UsageError("it belongs under a heading such as [cheat-1]");
    Cheat& cheat =
        cheats[parseInteger(name.substr(kCheatTable.size(), dot - kCheatTable.size()), 0, kHighestCheatNumber)];
    const std::string key = name.substr(dot + 1);
    if (key == "name") {
        cheat.name = text;
    } else if (key == "path") {
        checkValuePath(cheat.path = trim(text));
    } else if (key == "value") {
        checkValueText(cheat.value = trim(text));
    } else if (key == "frozen") {
        cheat.isFrozen = parseSwitch(text);
    } else {
        throw UsageError("a cheat has only a name, a path, a value and frozen");
    }
}

}  // namespace

void checkValuePath(std::string_view path) {
    if (vm::isValuePath(path)) return;
    throw UsageError(fmt::format("\"{}\" is not a path, such as com/acme/Game.player.ammo[2]", excerpt(path, 60)));
}

void checkValueText(std::string_view text) {
    constexpr size_t kLongestNumber = 64;
    if (text.size() <= kLongestNumber && vm::Value::parse('D', text)) return;
    throw UsageError(fmt::format("\"{}\" is not a number, true or false", excerpt(text, 60)));
}

std::string cheatsPath(const Game& game) {
    // By the hash alone, since a JAD that comes or goes may change the game's name.
    return fmt::format("{}/cheats/{:.12}.toml", configFolder(), game.sha256);
}

std::vector<Cheat> loadCheats(const std::string& path) {
    std::map<int64_t, Cheat> numbered;
    readSettingsFile(path,
                     [&](const std::string& name, const std::string& text) { takeCheatSetting(numbered, name, text); });
    std::vector<Cheat> cheats;
    for (const auto& [number, cheat] : numbered) {
        if (cheat.path.empty() || cheat.value.empty())
            throw UsageError(fmt::format("{}: [{}{}] needs a path and a value", path, kCheatTable, number));
        cheats.push_back(cheat);
    }
    return cheats;
}

void saveCheats(const std::string& path, const std::vector<Cheat>& cheats) {
    loadCheats(path);
    GameSettings::Entries entries;
    for (size_t index = 0; index < cheats.size(); ++index) {
        const std::string table = fmt::format("{}{}.", kCheatTable, index + 1);
        entries[table + "name"] = cheats[index].name;
        entries[table + "path"] = cheats[index].path;
        entries[table + "value"] = cheats[index].value;
        entries[table + "frozen"] = cheats[index].isFrozen ? "true" : "false";
    }
    writeSettingsFile(path, entries);
}

}  // namespace softkey::host
