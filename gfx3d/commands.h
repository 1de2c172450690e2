#pragma once

// What a 3D API records for the back ends. A command owns or shares all that it needs, so the scene may change at once.

#include <array>
#include <chrono>
#include <variant>

#include "gfx3d/mipmaps.h"
#include "gfx3d/modes.h"
#include "gfx3d/vertex_arrays.h"

namespace softkey::gfx3d {

inline constexpr int kMaxLights = 8;

// How long some drawing would take a PC with no GPU, estimated from the commands alone.
using Effort = std::chrono::duration<double, std::nano>;

// Rectangles are in 1x pixels, from the top left of the frame.
struct ClearCommand {
    Rect scissor;
    std::optional<Color> color;
    bool depth;
};

// The lights that reach one scope, in the camera's coordinates.
struct LightSet {
    struct Source {
        // Its w is 0 for a directional light, and x, y and z then point towards it.
        Vec4 position;
        Vec3 color;
        Vec3 attenuation;
        Vec3 spotDirection;
        float spotExponent;
        // The cosine of the cone's angle; below -1 if there is no cone.
        float spotCutoff;
    };

    Vec3 ambient{0};
    std::vector<Source> sources;
};

struct DrawCommand {
    struct Lighting {
        std::shared_ptr<const LightSet> lights;
        Mat3 normalToEye;
        Color ambient;
        Color emissive;
        Color specular;
        float shininess;
        // Whether ambient reflection follows the vertex's colour, as diffuse reflection always does.
        bool tracksColor;

        // What a vertex gives off whatever its colour, and the ambient light that its colour multiplies.
        Vec3 constantLight() const {
            return Vec3(unpackColor(emissive)) + (tracksColor ? Vec3(0) : lights->ambient * Vec3(unpackColor(ambient)));
        }
        Vec3 trackingAmbient() const { return tracksColor ? lights->ambient : Vec3(0); }
    };
    struct Texture {
        Shared<Bitmap> bitmap;
        // The channels that it lacks are at full value.
        bool hasColor;
        bool hasAlpha;
        Texturing settings;
        // From the array's own units.
        Mat4 matrix;
        // Null unless the settings filter between levels.
        std::shared_ptr<const Mipmaps> mipmaps;

        bool isProjective() const { return glm::transpose(matrix)[3] != Vec4(0, 0, 0, 1); }
    };

    Rect scissor;
    Rect viewport;
    Vec2 depthRange;

    Shared<TriangleIndices> triangles;
    // The part of `triangles` to draw. A slow draw is cut into several commands.
    uint32_t firstIndex;
    uint32_t indexCount;
    int32_t lowestIndex;
    int32_t highestIndex;
    // Only those that the draw uses.
    std::array<Attribute, Attribute::kRoleCount> attributes;
    // From the position array's own units.
    Mat4 toEye;
    Mat4 toClip;
    // Multiplies the colour array, if there is one. With lighting, the product is the diffuse colour.
    Vec4 color{1};

    Polygons polygons;
    Compositing compositing;
    std::optional<Lighting> lighting;
    std::array<std::optional<Texture>, kTextureUnits> textures;
    std::optional<Fogging> fog;

    std::span<const uint16_t> indices() const { return std::span(*triangles).subspan(firstIndex, indexCount); }
    bool lightsBothSides() const {
        return lighting && polygons.twoSidedLighting && polygons.culling != Polygons::Culling::Back;
    }
};

using Command = std::variant<ClearCommand, DrawCommand>;

// The smallest rectangle around all that these commands may change. There must be at least one.
Rect touchedBy(std::span<const Command> commands);

// How commands meet a bitmap.
struct FrameFormat {
    // The part of the bitmap that may be drawn on.
    Rect area;
    bool hasDepth = true;
    bool hasAlpha = false;
};

}  // namespace softkey::gfx3d
