#include "gfx3d/software/vertex_stage.h"

#include "gfx3d/software/clipping.h"
#include "gfx3d/software/target.h"

namespace softkey::gfx3d {
namespace {

Floats valueAt(const Attribute& attribute, int index) {
    if (attribute.stored) return lanesOf((**attribute.stored)[index]);
    return attribute.computed ? lanesOf((*attribute.computed)[index]) : Floats{};
}

// The fourth component of the point is taken as 1.
Vec4 transformPoint(const Mat4& matrix, Floats point) {
    const auto column = [&](int index) { return lanesOf(matrix[index]); };
    return std::bit_cast<Vec4>((column(0) * point[0] + column(1) * point[1]) + (column(2) * point[2] + column(3)));
}

Vec4 saturated(const Vec4& color) {
    return std::bit_cast<Vec4>(clamped(lanesOf(color), 0, 1));
}

Vec4 colorAt(const Attribute& colors, int index) {
    // The bytes arrive signed.
    const Floats channels = valueAt(colors, index);
    return std::bit_cast<Vec4>((channels < 0 ? channels + 256 : channels) / 255);
}

}  // namespace

VertexStage::VertexStage(const DrawCommand& draw, Storage& storage) : draw_(draw) {
    const size_t count = std::max<size_t>(draw.highestIndex + 1, storage.vertices.size());
    storage.vertices.resize(count);
    storage.hasVaryings.resize(count);
    vertices_ = storage.vertices;
    hasVaryings_ = storage.hasVaryings;
    if (draw.lighting) lighting_.emplace(draw, *draw.lighting);

    const Vec2 reach = Vec2(draw.viewport.width, draw.viewport.height) * (kSubpixels / 2.0F);
    const Vec2 middle = (Vec2(draw.viewport.x, draw.viewport.y) - 0.5F) * float{kSubpixels} + reach;
    const Vec2 depths = draw.depthRange * (kFarthestDepth / 2.0F);
    scale_ = Floats{reach.x, -reach.y, depths[1] - depths[0], 0};
    offset_ = Floats{middle.x, middle.y, depths[1] + depths[0], 0};
    placeAll();
}

ScreenPoint VertexStage::project(const Vec4& clipPosition) const {
    const float inverseW = 1 / clipPosition.w;
    const Floats normalised = clamped(lanesOf(clipPosition) * inverseW, -kGuardBand, kGuardBand);
    const Floats screen = normalised * scale_ + offset_;
    const Ints snapped = truncated(rounded(screen * Floats{1, 1, 0, 0}));
    return {snapped[0], snapped[1], screen[2], inverseW};
}

SOFTKEY_HOT_LOOP void VertexStage::placeAll() {
    const Mat4 toClip = draw_.toClip;
    const auto place = [&](int index) {
        Vertex& vertex = vertices_[index];
        vertex.clipPosition = transformPoint(toClip, valueAt(draw_.attributes[Attribute::kPosition], index));
        vertex.planesCrossed = planesCrossedBy(lanesOf(vertex.clipPosition));
        vertex.point = project(vertex.clipPosition);
        hasVaryings_[index] = false;
    };
    // A few triangles may pick their vertices from all over a large array.
    if (static_cast<int64_t>(draw_.indexCount) < draw_.highestIndex - draw_.lowestIndex) {
        for (const uint16_t index : draw_.indices()) place(index);
    } else {
        for (int index = draw_.lowestIndex; index <= draw_.highestIndex; ++index) place(index);
    }
}

SOFTKEY_HOT_LOOP void VertexStage::shade(int index) {
    hasVaryings_[index] = true;
    Varyings& varyings = vertices_[index].varyings;
    const Vec4 inEye = transformPoint(draw_.toEye, valueAt(draw_.attributes[Attribute::kPosition], index));
    varyings.eyeZ = inEye.z;

    const Attribute& colors = draw_.attributes[Attribute::kColor];
    varyings.backColor = varyings.frontColor = colors.present() ? draw_.color * colorAt(colors, index) : draw_.color;
    if (lighting_) {
        const Attribute& normals = draw_.attributes[Attribute::kNormal];
        const Vec3 normal = normals.present() ? Vec3(normals.at(index)) + Attribute::kNormalBias : Vec3(0, 0, 1);
        lighting_->apply(varyings, Vec3(inEye) / inEye.w, normal);
    }
    varyings.frontColor = saturated(varyings.frontColor);
    varyings.backColor = saturated(varyings.backColor);

    for (int unit = 0; unit < kTextureUnits; ++unit) {
        const auto& texture = draw_.textures[unit];
        if (!texture) continue;
        const Attribute& coordinates = draw_.attributes[Attribute::kTexCoord + unit];
        const Vec4 point = transformPoint(texture->matrix, valueAt(coordinates, index));
        varyings.texCoords[unit] = {point.s, point.t, point.q};
    }
}

}  // namespace softkey::gfx3d
