// How states hold the triangles that wait for a flush.

#include "gfx3d/serialization.h"

#include "oem/micro3d/render/frame.h"
#include "vm/native/links.h"

namespace softkey::micro3d {
namespace {

// Consecutive triangles that have one material.
struct StoredRun {
    struct Face {
        std::array<Corner, 3> corners;
        Color color;
        float depth;
    };
    static_assert(sizeof(Face) == 26 * sizeof(float), "states hold faces in bulk");

    void serialize(Archive& archive) {
        archive("texture", material.texture);
        archive("sphereMap", material.sphereMap);
        archive("blend", material.blend, Blend::Replace, Blend::Subtract);
        archive("usesColourKey", material.usesColorKey);
        archive.bulk("triangles", faces);
    }

    Material material;
    std::vector<Face> faces;
};

}  // namespace

void Frame::serialize(Archive& archive) {
    archive("width", area_.width, 0, kMaxSide);
    archive("height", area_.height, 0, kMaxSide);
    archive("origin", origin_);
    archive("outerClip", outerClip_);
    archive("clip", clip_);
    archive("hasFlushed", hasFlushed_);
    archive.require(outerClip_ == (outerClip_ & area_) && clip_ == (clip_ & outerClip_), "its clip leaves its target");

    std::vector<StoredRun> runs;
    for (const Triangle& triangle : triangles_) {
        if (runs.empty() || runs.back().material != triangle.material) runs.push_back({triangle.material, {}});
        runs.back().faces.push_back({triangle.corners, triangle.color, triangle.depth});
    }
    archive("waiting", runs);
    if (!archive.isLoading()) return;
    gfx3d::checkRules(archive, [&] {
        for (const StoredRun& run : runs) {
            for (const StoredRun::Face& face : run.faces) add({face.corners, run.material, face.color, face.depth});
        }
    });
}

}  // namespace softkey::micro3d
