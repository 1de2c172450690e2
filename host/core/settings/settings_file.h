#pragma once

// Settings as versioned TOML. A table is a prefix of names: `[keys]` with `SOFT1 = -6` is "keys.SOFT1".

#include <functional>
#include <string>

#include "host/core/settings/game_settings.h"

namespace softkey::host {

// Gives `take` each value as text; an array is its items with commas between. A file that is absent has none.
// Throws UsageError, with the file and the line, for bad TOML, keys that nest too deeply, a later version, or a
// UsageError from `take`.
void readSettingsFile(const std::string& path,
                      const std::function<void(const std::string& name, const std::string& value)>& take);
// Replaces the file in one step. Throws FileError.
void writeSettingsFile(const std::string& path, const GameSettings::Entries& entries);

GameSettings loadGameSettings(const std::string& path);
// Refuses, as loadGameSettings would, to replace a file that it cannot read.
void saveGameSettings(const std::string& path, const GameSettings& settings);

}  // namespace softkey::host
