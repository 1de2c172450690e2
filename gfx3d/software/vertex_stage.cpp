#include "gfx3d/software/vertex_stage.h"

#include "gfx3d/software/clipping.h"
#include "gfx3d/software/target.h"

namespace softkey::gfx3d {
namespace {

// The fourth component of the point is taken as 1.
Vec4 transformPoint(const Mat4& matrix, const Vec4& point) {
    const auto column = [&](int index) { return std::bit_cast<Floats>(matrix[index]); };
    return std::bit_cast<Vec4>((column(0) * point.x + column(1) * point.y) + (column(2) * point.z + column(3)));
}

Vec4 saturated(const Vec4& color) {
    return std::bit_cast<Vec4>(clamped(std::bit_cast<Floats>(color), 0, 1));
}

Vec4 colorAt(const Attribute& colors, int index) {
    // The bytes arrive signed.
    const Vec4 value = colors.at(index);
    const auto channels = std::bit_cast<Floats>(value);
    return std::bit_cast<Vec4>((channels < 0 ? channels + 256 : channels) / 255);
}

}  // namespace

VertexStage::VertexStage(const DrawCommand& draw, Storage& storage) : draw_(draw) {
    const size_t count = draw.highestIndex - draw.lowestIndex + 1;
    storage.progress.assign(count, Progress::None);
    if (storage.vertices.size() < count) storage.vertices.resize(count);
    progress_ = storage.progress;
    vertices_ = storage.vertices;
    if (draw.lighting) lighting_.emplace(draw, *draw.lighting);

    const Vec2 reach = Vec2(draw.viewport.width, draw.viewport.height) * (kSubpixels / 2.0F);
    const Vec2 middle = (Vec2(draw.viewport.x, draw.viewport.y) - 0.5F) * float{kSubpixels} + reach;
    const Vec2 depths = draw.depthRange * (kFarthestDepth / 2.0F);
    scale_ = Floats{reach.x, -reach.y, depths[1] - depths[0], 0};
    offset_ = Floats{middle.x, middle.y, depths[1] + depths[0], 0};
}

ScreenPoint VertexStage::project(const Vec4& clipPosition) const {
    const float inverseW = 1 / clipPosition.w;
    const Floats normalised = clamped(std::bit_cast<Floats>(clipPosition) * inverseW, -kGuardBand, kGuardBand);
    const Floats screen = normalised * scale_ + offset_;
    const Ints snapped = truncated(screen + (screen < 0 ? spread(-0.5F) : spread(0.5F)));
    return {snapped[0], snapped[1], screen[2], inverseW};
}

void VertexStage::place(int index) {
    progress_[index - draw_.lowestIndex] = Progress::Placed;
    Vertex& vertex = vertices_[index - draw_.lowestIndex];
    vertex.clipPosition = transformPoint(draw_.toClip, draw_.attributes[Attribute::kPosition].at(index));
    vertex.planesCrossed = planesCrossedBy(vertex.clipPosition);
    if (vertex.planesCrossed == 0) vertex.point = project(vertex.clipPosition);
}

void VertexStage::shade(int index) {
    progress_[index - draw_.lowestIndex] = Progress::Shaded;
    Varyings& varyings = vertices_[index - draw_.lowestIndex].varyings;
    const Vec4 inEye = transformPoint(draw_.toEye, draw_.attributes[Attribute::kPosition].at(index));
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
        const Vec4 point = transformPoint(texture->matrix, coordinates.present() ? coordinates.at(index) : Vec4(0));
        varyings.texCoords[unit] = {point.s, point.t, point.q};
    }
}

}  // namespace softkey::gfx3d
