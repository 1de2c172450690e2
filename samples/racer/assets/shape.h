#pragma once

#include <array>
#include <functional>
#include <vector>

#include "jsr184/scene/mesh.h"
#include "samples/racer/assets/art.h"

namespace softkey::racer {

struct Vertex {
    Vec3 position;
    Vec3 color = kWhite;
    Vec2 texel{0};
    // Zero takes the face's own.
    Vec3 normal{0};
};

// Faces that will share one appearance.
class Shape {
public:
    enum class Lighting {
        None,
        // The sun is worked into the colours, which costs a phone nothing.
        Baked,
        // It has normals, for the scene's lights.
        Live,
    };
    // The corners go anticlockwise as seen from outside. Two may coincide.
    using Quad = std::array<Vertex, 4>;

    void add(Quad corners);
    // From the bottom left. The texture is repeated so many times across and up.
    void panel(const std::array<Vec3, 4>& corners, Vec3 color, Vec2 repeats = Vec2(1));
    void box(Vec3 low, Vec3 high, Vec3 color);
    // A sheet of `columns` by `rows` faces, seen from outside with columns going right and rows going up.
    void sheet(int columns, int rows, const std::function<Vertex(int column, int row)>& vertexAt, bool smooth);
    // Turns an outline of (radius, height), listed upward, about the vertical through `base`.
    void lathe(Vec3 base, const std::vector<Vec2>& outline, int sides,
               const std::function<Vec3(int side, int row)>& colorOf);

    std::vector<Quad>& quads() { return quads_; }
    // Positions are stored as multiples of `unit`.
    m3g::Mesh& toMesh(m3g::Heap& heap, m3g::Appearance& appearance, Lighting lighting, float unit) const;
    // As several meshes, each of one square of the map, so that those out of sight can be skipped.
    void addInTiles(m3g::Heap& heap, m3g::Group& group, m3g::Appearance& appearance, Lighting lighting) const;

private:
    std::vector<Quad> quads_;
};

// The sky is in the layers below this. A file has no agreed way to spell a negative one.
inline constexpr int kSceneLayer = 2;

// Perspective-correct, with a repeating, mipmapped texture if it is given one.
m3g::Appearance& makeAppearance(m3g::Heap& heap, const Bitmap* texture = nullptr, bool translucent = false);

}  // namespace softkey::racer
