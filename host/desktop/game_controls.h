#pragma once

#include <map>
#include <optional>
#include <string>

#include "host/core/settings/game.h"
#include "host/window/bindings.h"

namespace softkey::host {

// How one game's controls differ from those of all games. The rest follow when those change.
struct GameControls {
    // As Bindings::changes gives them.
    std::map<std::string, std::string> changes;
    std::optional<bool> diagonals;

    bool isEmpty() const { return changes.empty() && !diagonals; }
    Bindings over(Bindings common) const;
};

// Both throw a std::runtime_error that names the file, and the line of a fault. A file with one is not overwritten.
GameControls loadGameControls(const Game& game);
void saveGameControls(const Game& game, const GameControls& controls);

}  // namespace softkey::host
