#include "samples/mascot/models/writers.h"

#include <cmath>
#include <tuple>

namespace softkey::mascot {
namespace {

using micro3d::kOne;
using micro3d::Model;

struct FieldWriter {
    void u8(auto... values) { (bytes.push_back(static_cast<uint8_t>(values)), ...); }
    void u16(auto... values) { (u8(values, values >> 8), ...); }
    void u32(auto... values) { (u16(values, values >> 16), ...); }
    void vector(const glm::vec3& value) { u16(std::lround(value.x), std::lround(value.y), std::lround(value.z)); }

    Bytes bytes;
};

// The colour is added if the palette lacks it.
size_t indexIn(std::vector<Pixel>& palette, Pixel color) {
    const size_t index = std::ranges::find(palette, color) - palette.begin();
    if (index == palette.size()) palette.push_back(color);
    return index;
}

bool isTextured(const Model::Polygon& polygon) {
    return polygon.texture != Model::Polygon::kUntextured;
}

void writePatterns(FieldWriter& out, const Model& model) {
    for (int pattern = 0; pattern < model.patternCount; ++pattern) {
        for (int texture = Model::Polygon::kUntextured; texture < model.textureCount; ++texture) {
            for (const int corners : {3, 4}) {
                out.u16(std::ranges::count_if(model.polygons, [&](const Model::Polygon& polygon) {
                    return polygon.pattern == pattern && polygon.texture == texture && polygon.cornerCount == corners;
                }));
            }
        }
    }
}

void writePolygons(FieldWriter& out, const Model& model, std::vector<Pixel>& palette) {
    out.u8(16, 16, 8, 8, 0);
    for (const Pixel color : palette) out.u8(color >> 16, color >> 8, color);
    const auto firstTextured = std::ranges::find_if(model.polygons, isTextured);
    for (const Model::Polygon& polygon : model.polygons) {
        if (&polygon == &*firstTextured) out.u8(16, 16, 8, 0);
        out.u16(isTextured(polygon) ? polygon.flags : polygon.flags >> 1);
        for (int i = 0; i < polygon.cornerCount; ++i) out.u16(polygon.vertices[i]);
        if (isTextured(polygon)) {
            for (int i = 0; i < polygon.cornerCount; ++i) out.u8(polygon.texels[i].x, polygon.texels[i].y);
        } else {
            out.u8(indexIn(palette, polygon.color));
        }
    }
}

void writeMotion(FieldWriter& out, const micro3d::Motion& motion) {
    constexpr int kAllFourTracks = 2;
    out.u8(kAllFourTracks);
    for (const micro3d::Track* track : {&motion.translation, &motion.scale, &motion.direction}) {
        out.u16(track->keys.size());
        for (const auto& [frame, value] : track->keys) {
            out.u16(frame);
            out.vector(value);
        }
    }
    out.u16(motion.roll.keys.size());
    for (const auto& [frame, value] : motion.roll.keys) out.u16(frame, std::lround(value.x));
}

}  // namespace

Bytes mbacOf(Model model) {
    std::ranges::stable_sort(model.polygons, {}, [](const Model::Polygon& polygon) {
        return std::tuple(isTextured(polygon), polygon.cornerCount, polygon.pattern, polygon.texture);
    });
    std::vector<Pixel> palette;
    int counts[2][2]{};
    for (const Model::Polygon& polygon : model.polygons) {
        ++counts[isTextured(polygon)][polygon.cornerCount - 3];
        if (!isTextured(polygon)) indexIn(palette, polygon.color);
    }

    FieldWriter out{{'M', 'B', 5, 0, 1, 1, 3, 1}};
    out.u16(model.positions.size(), counts[1][0], counts[1][1], model.bones.size());
    out.u16(counts[0][0], counts[0][1], model.textureCount, model.patternCount, palette.size());
    writePatterns(out, model);
    for (const glm::vec3& position : model.positions) out.vector(position);
    for (const glm::vec3& normal : model.normals) out.vector(normal * float{kOne});
    writePolygons(out, model, palette);
    for (const Model::Bone& bone : model.bones) {
        out.u16(bone.vertexCount, bone.parent);
        for (int row = 0; row < 3; ++row) {
            out.vector(glm::vec3(glm::transpose(bone.rest)[row]) * float{kOne});
            out.u16(std::lround(bone.rest[3][row]));
        }
    }
    return out.bytes;
}

Bytes mtraOf(const std::vector<micro3d::Action>& actions) {
    FieldWriter out{{'M', 'T', 5, 0}};
    out.u16(actions.size(), actions[0].motions.size());
    out.u32(0, 0, 0, 0, 0);
    for (const micro3d::Action& action : actions) {
        out.u16(action.frameCount);
        for (const micro3d::Motion& motion : action.motions) writeMotion(out, motion);
        out.u16(action.patternKeys.size());
        for (const auto& [frame, mask] : action.patternKeys) out.u16(frame, mask, mask >> 16);
    }
    return out.bytes;
}

Bytes bmpOf(const Bitmap& picture) {
    constexpr int kColors = 256;
    constexpr int kPixelsAt = 54 + 4 * kColors;
    std::vector<Pixel> palette{kBlack};
    for (const Pixel pixel : picture.pixels) indexIn(palette, pixel);
    palette.resize(kColors);

    FieldWriter out{{'B', 'M'}};
    out.u32(kPixelsAt + picture.pixels.size(), 0, kPixelsAt, 40, picture.width, picture.height);
    out.u16(1, 8);
    out.u32(0, 0, 0, 0, 0, 0);
    for (const Pixel color : palette) out.u32(color & gfx3d::kRgbMask);
    for (int y = picture.height - 1; y >= 0; --y) {
        for (int x = 0; x < picture.width; ++x) out.u8(indexIn(palette, picture.at(x, y)));
    }
    return out.bytes;
}

}  // namespace softkey::mascot
