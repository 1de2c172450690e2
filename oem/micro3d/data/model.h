#pragma once

#include <algorithm>
#include <array>
#include <glm/ext/vector_uint2_sized.hpp>
#include <vector>

#include "base/types.h"
#include "oem/micro3d/fixed_point.h"

namespace softkey::micro3d {

enum class Blend : uint8_t { Replace, Half, Add, Subtract };

// What an MBAC file holds.
struct Model {
    static constexpr int kMaxVertices = 21845;
    static constexpr int kMaxTextures = 16;
    static constexpr int kMaxPatterns = 33;
    static constexpr int kMaxColors = 256;

    struct Polygon {
        enum Flag : uint16_t {
            kColorKey = 0x001,
            kBlendBits = 0x006,
            kTwoSided = 0x010,
            kLit = 0x020,
            kSphereMapped = 0x040,
            kFlat = 0x080,
            kSortByNearest = 0x100,
            kSortByFarthest = 0x200,
        };
        static constexpr int16_t kUntextured = -1;

        Blend blend() const { return static_cast<Blend>((flags & kBlendBits) >> 1); }

        uint16_t flags = 0;
        // Three or four. A quad's corners are in the order of a strip.
        uint8_t cornerCount = 3;
        uint8_t pattern = 0;
        int16_t texture = kUntextured;
        Color color = kWhite;
        std::array<uint16_t, 4> vertices{};
        std::array<glm::u16vec2, 4> texels{};
    };

    // Bones own consecutive runs of the vertices, and a parent comes before its children.
    struct Bone {
        uint16_t vertexCount = 0;
        int16_t parent = -1;
        Mat4 rest{1};
    };

    size_t bytes() const {
        const size_t unpacked = (positions.size() + normals.size()) * sizeof(Vec3) + polygons.size() * sizeof(Polygon) +
                                bones.size() * sizeof(Bone);
        // Only a file that is all tables and no shapes is the larger.
        return std::max(unpacked, file.size());
    }

    int version = 5;
    int textureCount = 0;
    // Pattern 0, which is always drawn, is one of them.
    int patternCount = 1;
    // Each is in the space of its bone.
    std::vector<Vec3> positions;
    // One for each position, or none at all.
    std::vector<Vec3> normals;
    std::vector<Polygon> polygons;
    std::vector<Bone> bones;
    // The part of the file that was read, which is what a state holds.
    Bytes file;
};

// Throws an EngineError that names the fault.
Model readModel(ByteView file);

}  // namespace softkey::micro3d
