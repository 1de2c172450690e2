#include "oem/micro3d/render/shapes.h"

namespace softkey::micro3d {
namespace {

float sortingDepthOf(std::span<const Corner> corners, Look::SortBy sortBy) {
    const auto depthOf = [](const Corner& corner) { return corner.position.z; };
    if (sortBy == Look::SortBy::Nearest) return depthOf(*std::ranges::min_element(corners, {}, depthOf));
    if (sortBy == Look::SortBy::Farthest) return depthOf(*std::ranges::max_element(corners, {}, depthOf));
    float sum = 0;
    for (const Corner& corner : corners) sum += depthOf(corner);
    return sum / static_cast<float>(corners.size());
}

void setShade(Outline& outline, float shade) {
    for (Corner& corner : outline.corners()) corner.shade = shade;
}

// Moves the end of a line that lies beyond a depth back along the line to that depth.
void shortenTo(float depth, Vec3& end, const Vec3& otherEnd) {
    end += (otherEnd - end) * ((depth - end.z) / (otherEnd.z - end.z));
    end.z = depth;
}

}  // namespace

Corner Shapes::litCorner(const Vec3& position, const Vec3& normal) const {
    const Light& light = settings.light;
    const Vec3 unit = unitOf(normal);
    const float facing = std::max(0.0F, -glm::dot(unit, light.direction));
    return {position, Vec2(0), Vec2(unit), std::min(1.0F, light.ambient + light.directional * facing)};
}

bool Shapes::isBetweenPlanes(const Vec3& position) const {
    const Projection& projection = settings.projection;
    return !projection.isPerspective() || (position.z >= projection.near && position.z <= projection.far);
}

Vec2 Shapes::project(const Vec3& position) const {
    const Projection& projection = settings.projection;
    const Vec2 offset = Vec2(position) * projection.scale;
    return settings.centre + (projection.isPerspective() ? offset / position.z : offset);
}

Triangle Shapes::triangleFor(const Look& look, float depth) const {
    const bool isSphereMapped = isLit(look) && look.isSphereMapped && settings.has(Settings::kSphereMapping);
    const Material material{look.texture, isSphereMapped ? settings.sphereMap : nullptr,
                            settings.has(Settings::kBlending) ? look.blend : Blend::Replace,
                            look.texture && look.usesColorKey};
    return {{}, material, look.texture ? kWhite : look.color, depth};
}

void Shapes::addPolygon(std::span<const Corner> corners, const Look& look) {
    work.spend(Work::kPerShape);
    const float depth = sortingDepthOf(corners, look.sortBy);
    Outline first(corners[0], corners[1], corners.back());
    addFace(first, look, depth);
    if (corners.size() == 3) return;
    Outline second(corners[3], corners[1], corners[2]);
    addFace(second, look, depth);
}

void Shapes::addFace(Outline& outline, const Look& look, float depth) {
    if (!std::ranges::all_of(outline.corners(), [&](const Corner& each) { return isBetweenPlanes(each.position); })) {
        outline.split([&](const Corner& corner) { return corner.position.z - settings.projection.near; });
        outline.split([&](const Corner& corner) { return settings.projection.far - corner.position.z; });
    }
    for (Corner& corner : outline.corners()) corner.position = Vec3(project(corner.position), 0);

    const Triangle triangle = triangleFor(look, depth);
    if (!isLit(look)) {
        setShade(outline, 1);
    } else if (settings.has(Settings::kToonShading)) {
        // The shade is linear on the screen, so the boundary is a straight cut, and sharp at any resolution.
        Outline dark =
            outline.split([&](const Corner& corner) { return corner.shade * 255 - settings.toon.threshold; });
        setShade(dark, settings.toon.low / 255);
        setShade(outline, settings.toon.high / 255);
        addFan(dark, triangle, look.isTwoSided);
    }
    addFan(outline, triangle, look.isTwoSided);
}

void Shapes::addFan(const Outline& outline, Triangle triangle, bool isTwoSided) {
    const std::span<const Corner> corners = outline.corners();
    for (size_t last = 2; last < corners.size(); ++last) {
        triangle.corners = {corners[0], corners[last - 1], corners[last]};
        const float area = triangle.signedArea();
        if (area > 0 || (isTwoSided && area < 0)) frame_.add(triangle);
    }
}

void Shapes::addScreenQuad(const std::array<Vec2, 4>& points, const std::array<Vec2, 4>& texels, const Look& look,
                           float depth) {
    const auto corner = [&](int index) { return Corner{Vec3(points[index], 0), texels[index], Vec2(0), 1}; };
    const Triangle triangle = triangleFor(look, depth);
    addFan({corner(0), corner(1), corner(3)}, triangle, true);
    addFan({corner(3), corner(1), corner(2)}, triangle, true);
}

void Shapes::addLine(const Vec3& start, const Vec3& end, const Look& look) {
    work.spend(Work::kPerShape);
    Vec3 nearer = start.z < end.z ? start : end;
    Vec3 farther = start.z < end.z ? end : start;
    if (const Projection& projection = settings.projection; projection.isPerspective()) {
        if (farther.z < projection.near || nearer.z > projection.far) return;
        if (nearer.z < projection.near) shortenTo(projection.near, nearer, farther);
        if (farther.z > projection.far) shortenTo(projection.far, farther, nearer);
    }
    // A band that is one pixel across the longer axis covers one pixel for each step, those at both ends included.
    const Vec2 from = project(nearer) + 0.5F;
    const Vec2 to = project(farther) + 0.5F;
    const Vec2 reach = glm::abs(to - from);
    const float length = std::max(reach.x, reach.y);
    const Vec2 along = length > 0 ? (to - from) / (2 * length) : Vec2(0.5F, 0);
    const Vec2 across = reach.x >= reach.y ? Vec2(0, 0.5F) : Vec2(0.5F, 0);
    addScreenQuad({from - along - across, to + along - across, to + along + across, from - along + across}, {}, look,
                  (start.z + end.z) / 2);
}

void Shapes::addPoint(const Vec3& position, const Look& look) {
    addLine(position, position, look);
}

void Shapes::addSprite(const Vec3& position, const Sprite& sprite, const Look& look) {
    work.spend(Work::kPerShape);
    const Vec2 first = sprite.firstTexel;
    const Vec2 end = sprite.endTexel;
    if (!isBetweenPlanes(position) || first.x == end.x || first.y == end.y) return;

    const Projection& projection = settings.projection;
    const bool inPixels = sprite.flags & Sprite::kSizeInPixels;
    Vec2 half = sprite.size / 2.0F * (inPixels ? Vec2(1) : projection.scale);
    if (projection.isPerspective()) {
        // A size in pixels is the one that it has at the near plane.
        const float distance = sprite.flags & Sprite::kNoPerspective ? projection.near : position.z;
        half *= (inPixels ? projection.near : 1) / distance;
    }
    const Vec2 turn = Vec2(fixedCosine(sprite.angle), fixedSine(sprite.angle)) / float{kOne};
    const Vec2 right = turn * half.x;
    const Vec2 down = Vec2(-turn.y, turn.x) * half.y;
    const Vec2 centre = project(position);
    addScreenQuad({centre - right - down, centre + right - down, centre + right + down, centre - right + down},
                  {first, Vec2(end.x, first.y), end, Vec2(first.x, end.y)}, look, position.z);
}

}  // namespace softkey::micro3d
