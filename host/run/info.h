#pragma once

#include <string>

#include "host/core/settings/game.h"

namespace softkey::host {

// What `softkey info` prints.
std::string describeGame(const Game& game);
std::string describeGameAsJson(const Game& game);

}  // namespace softkey::host
