#include "jsr184/scene/sprite.h"

#include <cmath>

namespace softkey::m3g {
namespace {

Vec3 divideByW(const Vec4& point) {
    return Vec3(point) / point.w;
}

}  // namespace

Sprite3D::Sprite3D(bool scaled, Image2D& image, Appearance* appearance) : scaled(scaled), appearance(appearance) {
    setImage(image);
}

void Sprite3D::setImage(Image2D& value) {
    image = &value;
    crop = {0, 0, std::min(value.width(), kMaxSpriteCrop), std::min(value.height(), kMaxSpriteCrop)};
}

void Sprite3D::setCrop(const Rect& value) {
    for (const auto side : {value.width, value.height}) {
        require(side >= -kMaxSpriteCrop && side <= kMaxSpriteCrop, "a sprite's crop may be 2048 pixels at most");
    }
    crop = value;
}

std::optional<Sprite3D::Placement> Sprite3D::place(const Mat4& modelView, const Mat4& projection, Vec2 viewport) const {
    const Rect area{crop.x, crop.y, std::abs(crop.width), std::abs(crop.height)};
    const Rect source = area & image->bitmap->bounds();
    const Vec4 origin = modelView[3];
    const Vec4 projected = projection * origin;
    if (source.empty() || !(projected.w > 0 && std::abs(projected.z) <= projected.w)) return std::nullopt;

    const Vec2 pixels(area.width, area.height);
    const Vec3 center = divideByW(projected);
    Vec2 middle = center;
    Vec2 size;
    if (scaled) {
        for (int axis = 0; axis < 2; ++axis) {
            Vec4 edge = origin;
            edge[axis] += glm::distance(divideByW(origin + modelView[axis]), divideByW(origin));
            size[axis] = glm::distance(divideByW(projection * edge), center);
        }
    } else {
        size = pixels * 2.0F / viewport;
        // Whole pixels keep columns from coming and going as the sprite moves.
        const Vec2 corner = glm::floor((middle + 1.0F) * viewport / 2.0F - pixels / 2.0F + 0.5F);
        middle = corner * 2.0F / viewport - 1.0F + size / 2.0F;
    }
    const Vec2 extent = size * Vec2(crop.width < 0 ? -1 : 1, crop.height < 0 ? 1 : -1);
    const Vec2 start(source.x - area.x, source.y - area.y);
    const Vec2 end = start + Vec2(source.width, source.height);
    return Placement{middle + (start / pixels - 0.5F) * extent, middle + (end / pixels - 0.5F) * extent, center.z,
                     source};
}

}  // namespace softkey::m3g
