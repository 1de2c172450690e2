#include "oem/micro3d/render/figures.h"

namespace softkey::micro3d {
namespace {

std::vector<Corner> cornersInView(const Shapes& shapes, const Figure& figure, bool withLight) {
    const Model& model = *figure.model;
    std::vector<Corner> corners;
    corners.reserve(model.positions.size());
    for (size_t bone = 0; bone < model.bones.size(); ++bone) {
        const Mat4 toView = shapes.settings.view * figure.bones[bone];
        const Mat3 rotation(toView);
        for (int left = model.bones[bone].vertexCount; left > 0; --left) {
            const size_t vertex = corners.size();
            const Vec3 position = rotation * model.positions[vertex] + Vec3(toView[3]);
            corners.push_back(withLight ? shapes.litCorner(position, rotation * model.normals[vertex])
                                        : Shapes::unlitCorner(position));
        }
    }
    return corners;
}

Look lookOf(const Model::Polygon& polygon) {
    using Polygon = Model::Polygon;
    const auto has = [&](Polygon::Flag flag) { return (polygon.flags & flag) != 0; };
    Look look{.color = polygon.color,
              .blend = polygon.blend(),
              .usesColorKey = has(Polygon::kColorKey),
              .isLit = has(Polygon::kLit),
              .isSphereMapped = has(Polygon::kSphereMapped),
              .isTwoSided = has(Polygon::kTwoSided)};
    if (has(Polygon::kSortByFarthest)) look.sortBy = Look::SortBy::Farthest;
    if (has(Polygon::kSortByNearest)) look.sortBy = Look::SortBy::Nearest;
    return look;
}

}  // namespace

void addFigure(Shapes& shapes, const Figure& figure, std::span<Texture* const> textures) {
    const Model& model = *figure.model;
    shapes.work.spend(Work::kPerVertex, model.positions.size() + model.bones.size());
    shapes.work.spend(Work::kPerWord, model.polygons.size());
    const bool withLight = !model.normals.empty() && shapes.settings.has(Settings::kLighting);
    const std::vector<Corner> vertices = cornersInView(shapes, figure, withLight);

    for (const Model::Polygon& polygon : model.polygons) {
        if (!figure.shows(polygon.pattern)) continue;
        Look look = lookOf(polygon);
        look.isLit &= withLight;
        if (polygon.texture != Model::Polygon::kUntextured) {
            look.texture = polygon.texture < std::ssize(textures) ? textures[polygon.texture] : nullptr;
            if (!look.texture) continue;
        }
        std::array<Corner, 4> corners;
        for (int i = 0; i < polygon.cornerCount; ++i) {
            corners[i] = vertices[polygon.vertices[i]];
            corners[i].texel = polygon.texels[i];
            if (polygon.flags & Model::Polygon::kFlat) corners[i].shade = corners[0].shade;
        }
        // The order of a strip becomes the order round the edge.
        if (polygon.cornerCount == 4) std::swap(corners[2], corners[3]);
        shapes.addPolygon(std::span(corners).first(polygon.cornerCount), look);
    }
}

}  // namespace softkey::micro3d
