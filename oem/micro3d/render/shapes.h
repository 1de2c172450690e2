#pragma once

#include "oem/micro3d/render/frame.h"
#include "oem/micro3d/render/outline.h"
#include "oem/micro3d/render/settings.h"

namespace softkey::micro3d {

// What a polygon or a primitive asks for. The settings may deny it light, a sphere map and blending.
struct Look {
    enum class SortBy : uint8_t { Mean, Nearest, Farthest };

    Texture* texture = nullptr;
    Color color = kWhite;
    Blend blend = Blend::Replace;
    bool usesColorKey = false;
    bool isLit = false;
    bool isSphereMapped = false;
    bool isTwoSided = true;
    SortBy sortBy = SortBy::Mean;
};

struct Sprite {
    enum Flag : int32_t { kSizeInPixels = 1, kNoPerspective = 2 };

    Vec2 size;
    int32_t angle;
    Vec2 firstTexel;
    // The first column and row that lie outside.
    Vec2 endTexel;
    int32_t flags;
};

// Clips and projects shapes that are given in view space, and adds their triangles to a frame.
class Shapes {
public:
    Shapes(Frame& frame, const Settings& settings, Work& work) : settings(settings), work(work), frame_(frame) {}

    // The normal may have any length.
    Corner litCorner(const Vec3& position, const Vec3& normal) const;
    static Corner unlitCorner(const Vec3& position) { return {position, Vec2(0), Vec2(0), 1}; }

    // Three or four corners, in order round the edge. A quad is cut from its second corner to its fourth.
    void addPolygon(std::span<const Corner> corners, const Look& look);
    void addLine(const Vec3& start, const Vec3& end, const Look& look);
    void addPoint(const Vec3& position, const Look& look);
    void addSprite(const Vec3& position, const Sprite& sprite, const Look& look);

    const Settings& settings;
    Work& work;

private:
    bool isLit(const Look& look) const { return look.isLit && settings.has(Settings::kLighting); }
    bool isBetweenPlanes(const Vec3& position) const;
    Vec2 project(const Vec3& position) const;
    // All but its corners.
    Triangle triangleFor(const Look& look, float depth) const;
    void addFace(Outline& outline, const Look& look, float depth);
    void addFan(const Outline& outline, Triangle triangle, bool isTwoSided);
    void addScreenQuad(const std::array<Vec2, 4>& points, const std::array<Vec2, 4>& texels, const Look& look,
                       float depth);

    Frame& frame_;
};

}  // namespace softkey::micro3d
