#include "host/desktop/game_controls.h"

#include <fmt/core.h>

#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"

namespace softkey::host {
namespace {

// Apart from the game's settings, which travel in states and recordings.
std::string controlsPath(const Game& game) {
    return fmt::format("{}/controls/{:.12}.toml", configFolder(), game.sha256);
}

}  // namespace

Bindings GameControls::over(Bindings common) const {
    for (const auto& [name, value] : changes) common.set(name, value);
    return common;
}

GameControls loadGameControls(const Game& game) {
    GameControls controls;
    Bindings checked;
    readSettingsFile(controlsPath(game), [&](const std::string& name, const std::string& value) {
        if (name == "diagonals") {
            controls.diagonals = parseSwitch(value);
        } else {
            checked.set(name, value);
            controls.changes[name] = value;
        }
    });
    return controls;
}

void saveGameControls(const Game& game, const GameControls& controls) {
    // This throws for a file with a fault, which is then left as it is.
    loadGameControls(game);
    GameSettings::Entries entries(controls.changes.begin(), controls.changes.end());
    if (controls.diagonals) entries["diagonals"] = *controls.diagonals ? "true" : "false";
    writeSettingsFile(controlsPath(game), entries);
}

}  // namespace softkey::host
