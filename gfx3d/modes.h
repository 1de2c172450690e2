#pragma once

// The switches of a fixed pipeline, which is OpenGL 1.3's. The enumerations have the numbers that M3G gives them.

#include "gfx3d/math.h"

namespace softkey::gfx3d {

struct Compositing {
    // Subtract, which M3G lacks, takes the source from the target.
    enum class Blending : int32_t { Alpha = 64, AlphaAdd, Modulate, ModulateX2, Replace, Subtract };

    Blending blending = Blending::Replace;
    float alphaThreshold = 0;
    float depthOffsetFactor = 0;
    float depthOffsetUnits = 0;
    bool testsDepth = true;
    bool writesDepth = true;
    bool writesColor = true;
    bool writesAlpha = true;

    bool operator==(const Compositing&) const = default;
};

struct Polygons {
    enum class Culling : int32_t { Back = 160, Front, None };
    enum class Shading : int32_t { Flat = 164, Smooth };
    enum class Winding : int32_t { CounterClockwise = 168, Clockwise };

    Culling culling = Culling::Back;
    Shading shading = Shading::Smooth;
    Winding winding = Winding::CounterClockwise;
    bool twoSidedLighting = false;
    bool localCameraLighting = false;
    bool perspectiveCorrection = false;
};

struct Texturing {
    enum class Filter : int32_t { BaseLevel = 208, Linear, Nearest };
    enum class Function : int32_t { Add = 224, Blend, Decal, Modulate, Replace };
    enum class Wrap : int32_t { Clamp = 240, Repeat };

    Function function = Function::Modulate;
    Color blendColor = 0;
    Filter levelFilter = Filter::BaseLevel;
    Filter imageFilter = Filter::Nearest;
    Wrap wrapS = Wrap::Repeat;
    Wrap wrapT = Wrap::Repeat;
};

struct Fogging {
    enum class Mode : int32_t { Exponential = 80, Linear };

    Mode mode = Mode::Linear;
    float density = 1;
    float near = 0;
    float far = 1;
    Color color = 0;

    // The slope and offset, over distance, of the share of colour that is left; if exponential, of its logarithm.
    Vec2 curve() const {
        if (mode == Mode::Exponential) return {-density, 0};
        const float depth = far - near;
        return depth == 0 ? Vec2(0, 1) : Vec2(-1 / depth, far / depth);
    }
};

// Depth has 24 bits, yet games chose their offsets for the 16-bit buffers of phones.
inline constexpr float kDepthStepsPerOffsetUnit = 256;

}  // namespace softkey::gfx3d
