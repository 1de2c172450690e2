#pragma once

#include "gfx3d/commands.h"

namespace softkey::gfx3d {

// All that decides a shader's text. Each variant has only the stages that its draws use, since llvmpipe runs both
// sides of every branch.
struct Variant {
    struct Unit {
        // A Texturing::Function, or 0 if the unit is off.
        uint8_t function = 0;
        bool hasColor = false;
        bool hasAlpha = false;
        bool projective = false;
        bool operator==(const Unit&) const = default;
    };

    Variant(const DrawCommand& draw, bool targetHasAlpha);
    bool operator==(const Variant&) const = default;

    bool vertexColors;
    bool lit;
    bool twoSided;
    bool flat;
    bool alphaTest;
    bool opaque;
    bool linearFog;
    bool exponentialFog;
    std::array<Unit, kTextureUnits> units;
};

// Equal for two draws if a driver can run both with the same compiled code. llvmpipe compiles the blending, the depth
// test and the sampling into a shader too. States hold these numbers, so their bits keep their places.
uint64_t setupOf(const DrawCommand& draw, bool targetHasAlpha);

}  // namespace softkey::gfx3d
