#pragma once

// What the player chooses in the front end's menu. docs/player/retroarch.md lists the keys.

#include "host/core/settings/game_settings.h"
#include "host/libretro/front_end.h"

namespace softkey::libretro {

// Those that take effect as the game starts.
struct StartOptions {
    host::GameSettings settings;
    int phones = 1;
    // Counts from 1.
    int midlet = 1;
    bool hasFixedDate = false;

    bool operator==(const StartOptions&) const = default;
};

// Which of the phone's keys the pad's directions press.
enum class Directions { Arrows, ArrowsAndDiagonals, Digits };

struct CoreOptions {
    StartOptions start;
    // Only "rotation" and "speed".
    host::GameSettings live;
    Directions directions = Directions::Arrows;
    bool alwaysShowsKeypad = false;
    // 0 leaves it to the core.
    size_t stateBytes = 0;
};

void declareOptions(const FrontEnd& frontEnd);
// A value that makes no sense is reported, and left at its default.
CoreOptions readOptions(const FrontEnd& frontEnd);

}  // namespace softkey::libretro
