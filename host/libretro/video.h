#pragma once

#include "host/libretro/controls.h"

namespace softkey::libretro {

inline constexpr int kFrameRate = 60;

// Draws the phones and their keypads, and keeps the front end informed of the picture's size.
class Video {
public:
    // What the front end asks for once the game is loaded.
    retro_system_av_info describe(host::Session& session, const Layout& layout);
    // Call it only within retro_run.
    void show(const FrontEnd& frontEnd, host::Session& session, const Layout& layout, const Controls& controls);

private:
    void announceSize(const FrontEnd& frontEnd, host::Session& session, const Layout& layout);

    retro_game_geometry geometry_{};
    midp::Surface canvas_{1, 1, kBlack};
    // Every label names its own height.
    midp::Fonts fonts_{{12, 12, 12}, true};
};

}  // namespace softkey::libretro
