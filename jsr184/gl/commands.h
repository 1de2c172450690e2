#pragma once

// What the renderer records for the GPU. A command owns or shares all that it needs, so the scene may change at once.

#include <variant>

#include "jsr184/scene/mesh.h"
#include "jsr184/scene/world.h"

namespace softkey::m3g {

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
    };
    struct Texture {
        Shared<Bitmap> bitmap;
        bool hasColor;
        bool hasAlpha;
        Texturing settings;
        // From the array's own units.
        Mat4 matrix;
    };
    struct Fogging {
        Fog::Mode mode;
        Color color;
        float density;
        float near;
        float far;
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
    std::array<Pose::Attribute, VertexBuffer::kAttributeCount> attributes;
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
};

using Command = std::variant<ClearCommand, DrawCommand>;

}  // namespace softkey::m3g
