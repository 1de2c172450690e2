#pragma once

namespace softkey::gfx3d {

// What OpenGL may do to the Nx layer beyond what the commands ask. The 1x picture never gets them.
struct Enhancements {
    // Each pixel is the mean of four.
    bool antialiases = false;
    // Textures are interpolated and mipmapped, whatever filter the game chose.
    bool filtersTextures = false;

    bool operator==(const Enhancements&) const = default;
};

}  // namespace softkey::gfx3d
