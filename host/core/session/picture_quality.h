#pragma once

#include "gfx3d/enhancements.h"

namespace softkey::host {

class GameSettings;

// How finely a phone is drawn for the player. The game cannot tell, so it may change between any two steps.
struct PictureQuality {
    int renderScale = 1;
    gfx3d::Enhancements enhancements;

    // The same, but for what these settings choose.
    PictureQuality under(const GameSettings& settings) const;

    bool operator==(const PictureQuality&) const = default;
};

}  // namespace softkey::host
