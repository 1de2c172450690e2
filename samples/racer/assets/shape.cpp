#include "samples/racer/assets/shape.h"

#include <map>

#include "jsr184/scene/appearance.h"

namespace softkey::racer {
namespace {

constexpr float kTexelUnit = 1.0F / 256;

Vec3 faceNormal(const Shape::Quad& quad) {
    return glm::cross(quad[2].position - quad[0].position, quad[3].position - quad[1].position);
}

Vec3 sunlit(const Vertex& vertex) {
    const Vec3 skyLight = rgb(0x8C98B4) * (0.92F + 0.12F * vertex.normal.y);
    return vertex.color * (skyLight + rgb(0x9C8C66) * std::max(0.0F, glm::dot(vertex.normal, kTowardSun)));
}

// Position, texel, colour and normal, as they are stored.
using Packed = std::array<int16_t, 11>;

Packed pack(const Vertex& vertex, Shape::Lighting lighting, float unit) {
    const glm::ivec3 position = glm::round(vertex.position / unit);
    const glm::ivec2 texel = glm::round(vertex.texel / kTexelUnit);
    const glm::ivec3 color =
        glm::min(lighting == Shape::Lighting::Baked ? sunlit(vertex) : vertex.color, 1.0F) * 255.0F;
    const glm::ivec3 normal = glm::round(vertex.normal * (lighting == Shape::Lighting::Live ? 127.0F : 0.0F));
    const std::array all{position.x, position.y, position.z, texel.x,  texel.y, color.r,
                         color.g,    color.b,    normal.x,   normal.y, normal.z};
    Packed packed{};
    std::ranges::copy(all, packed.begin());
    return packed;
}

template <class T>
m3g::VertexArray* makeArray(m3g::Heap& heap, const std::vector<Packed>& vertices, int first, int components) {
    std::vector<T> values;
    for (const Packed& vertex : vertices) values.insert(values.end(), &vertex[first], &vertex[first] + components);
    auto& array = heap.make<m3g::VertexArray>(int(vertices.size()), components, int(sizeof(T)));
    array.template set<T>(0, int(vertices.size()), values);
    return &array;
}

}  // namespace

void Shape::add(Quad corners) {
    const Vec3 normal = faceNormal(corners);
    if (glm::length(normal) < 1e-7F) return;
    for (Vertex& corner : corners) corner.normal = glm::normalize(corner.normal == Vec3(0) ? normal : corner.normal);
    quads_.push_back(corners);
}

void Shape::panel(const std::array<Vec3, 4>& corners, Vec3 color, Vec2 repeats) {
    add({{{corners[0], color, {0, repeats.y}},
          {corners[1], color, repeats},
          {corners[2], color, {repeats.x, 0}},
          {corners[3], color}}});
}

void Shape::box(Vec3 low, Vec3 high, Vec3 color) {
    // Each corner is three bits that choose the high x, y and z.
    constexpr int kFaces[6][4] = {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}};
    const auto corner = [&](int bits) { return glm::mix(low, high, Vec3(bits & 1, bits >> 1 & 1, bits >> 2)); };
    for (const auto& face : kFaces) panel({corner(face[0]), corner(face[1]), corner(face[2]), corner(face[3])}, color);
}

void Shape::sheet(int columns, int rows, const std::function<Vertex(int, int)>& vertexAt, bool smooth) {
    std::vector<Vertex> vertices;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) vertices.push_back(vertexAt(column, row));
    }
    const auto eachFace = [&](const auto& visit) {
        for (int face = 0; face < rows * columns; ++face) {
            const int first = face + face / columns;
            const std::array at{first, first + 1, first + columns + 2, first + columns + 1};
            visit(at, Quad{vertices[at[0]], vertices[at[1]], vertices[at[2]], vertices[at[3]]});
        }
    };
    if (smooth) {
        eachFace([&](const auto& at, const Quad& quad) {
            for (const int index : at) vertices[index].normal += faceNormal(quad);
        });
    }
    eachFace([&](const auto& /*at*/, const Quad& quad) { add(quad); });
}

void Shape::lathe(Vec3 base, const std::vector<Vec2>& outline, int sides,
                  const std::function<Vec3(int, int)>& colorOf) {
    const auto at = [&](int side, int row) {
        const float angle = kTurn * float(side) / float(sides);
        return base + Vec3(outline[row].x * sine(angle), outline[row].y, outline[row].x * cosine(angle));
    };
    for (int row = 0; row + 1 < std::ssize(outline); ++row) {
        for (int side = 0; side < sides; ++side) {
            panel({at(side, row), at(side + 1, row), at(side + 1, row + 1), at(side, row + 1)}, colorOf(side, row),
                  Vec2(0));
        }
    }
}

m3g::Mesh& Shape::toMesh(m3g::Heap& heap, m3g::Appearance& appearance, Lighting lighting, float unit) const {
    const bool textured = appearance.textures[0] != nullptr;
    std::map<Packed, int32_t> numbers;
    std::vector<Packed> vertices;
    std::vector<int32_t> indices;
    for (const Quad& quad : quads_) {
        for (const int corner : {0, 1, 3, 2}) {
            Vertex vertex = quad.at(corner);
            if (!textured) vertex.texel = Vec2(0);
            const auto [entry, isNew] = numbers.emplace(pack(vertex, lighting, unit), int32_t(vertices.size()));
            if (isNew) vertices.push_back(entry->first);
            indices.push_back(entry->second);
        }
    }
    auto& buffer = heap.make<m3g::VertexBuffer>();
    buffer.setPositions(makeArray<int16_t>(heap, vertices, 0, 3), unit);
    if (textured) buffer.setTexCoords(0, makeArray<int16_t>(heap, vertices, 3, 2), kTexelUnit);
    buffer.setColors(makeArray<int8_t>(heap, vertices, 5, 3));
    if (lighting == Lighting::Live) buffer.setNormals(makeArray<int8_t>(heap, vertices, 8, 3));
    const std::vector<int32_t> lengths(quads_.size(), 4);
    auto& strips = heap.make<m3g::TriangleStripArray>(std::span<const int32_t>(indices), lengths);
    return heap.make<m3g::Mesh>(buffer, std::vector<m3g::Submesh>{{&strips, &appearance}});
}

void Shape::addInTiles(m3g::Heap& heap, m3g::Group& group, m3g::Appearance& appearance, Lighting lighting) const {
    constexpr float kTileSize = 170;
    constexpr size_t kFewFaces = 600;
    std::map<std::pair<int, int>, Shape> tiles;
    for (const Quad& quad : quads_) {
        const Vec3 tile = quads_.size() < kFewFaces ? Vec3(0) : glm::floor(quad[0].position / kTileSize + 0.35F);
        tiles[{int(tile.x), int(tile.z)}].quads_.push_back(quad);
    }
    for (const auto& [place, tile] : tiles) group.addChild(tile.toMesh(heap, appearance, lighting, 1.0F / 64));
}

m3g::Appearance& makeAppearance(m3g::Heap& heap, const Bitmap* texture, bool translucent) {
    using Format = m3g::Image2D::Format;
    auto& appearance = heap.make<m3g::Appearance>();
    appearance.setLayer(kSceneLayer);
    appearance.polygonMode = &heap.make<m3g::PolygonMode>();
    appearance.polygonMode->perspectiveCorrection = true;
    if (texture) {
        auto& image = heap.make<m3g::Image2D>(translucent ? Format::Rgba : Format::Rgb, *texture, true);
        appearance.textures[0] = &heap.make<m3g::Texture2D>(image);
        appearance.textures[0]->setFiltering(m3g::Texturing::Filter::Linear, m3g::Texturing::Filter::Linear);
    }
    if (translucent) {
        appearance.compositingMode = &heap.make<m3g::CompositingMode>();
        appearance.compositingMode->setBlending(m3g::Compositing::Blending::Alpha);
        appearance.compositingMode->writesDepth = false;
    }
    return appearance;
}

}  // namespace softkey::racer
