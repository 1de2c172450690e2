#include "host/viewer/gltf/mesh_export.h"

#include <functional>

namespace softkey::host {
namespace {

using m3g::Vec2;
using m3g::Vec3;
using m3g::Vec4;
using m3g::VertexBuffer;

template <class Convert>
auto converted(const m3g::VertexArray& array, Convert convert) {
    std::vector<decltype(convert(glm::i16vec4()))> values;
    values.reserve(array.values->size());
    for (const glm::i16vec4& value : *array.values) values.push_back(convert(value));
    return values;
}

std::vector<Vec3> positionsOf(const m3g::VertexArray& array, const VertexBuffer::Scaling& scaling) {
    return converted(array, [&](const glm::i16vec4& value) { return Vec3(value) * scaling.scale + scaling.bias; });
}

std::vector<Vec3> normalsOf(const m3g::VertexArray& array) {
    return converted(array,
                     [](const glm::i16vec4& value) { return unitNormal(Vec3(value) + gfx3d::Attribute::kNormalBias); });
}

void applyModes(SurfaceLook& look, const m3g::Appearance& appearance) {
    const m3g::Compositing compositing = appearance.compositing();
    look.isBlended = compositing.blending != m3g::Compositing::Blending::Replace;
    look.alphaThreshold = compositing.alphaThreshold;
    look.isTwoSided = appearance.polygons().culling == m3g::Polygons::Culling::None;
}

// glTF shows the side from which the corners run anticlockwise.
bool showsClockwiseSide(const m3g::Polygons& polygons) {
    return (polygons.winding == m3g::Polygons::Winding::Clockwise) !=
           (polygons.culling == m3g::Polygons::Culling::Front);
}

}  // namespace

template <class Make>
int MeshExport::shared(const void* first, const void* second, int variant, Make make) {
    const auto key = std::tuple(first, second, variant);
    if (const auto found = made_.find(key); found != made_.end()) return found->second;
    return made_[key] = make();
}

std::optional<int> MeshExport::add(m3g::Mesh& mesh) {
    const VertexBuffer& vertices = *mesh.vertices;
    tinygltf::Mesh result;
    for (const m3g::Submesh& submesh : mesh.submeshes) {
        // A submesh with no appearance is usually given one by the game, so it is kept if it could be drawn.
        if (submesh.appearance) submesh.triangles->validateAgainst(vertices);
        const bool isDrawable = vertices.arrays[VertexBuffer::kPosition] && !submesh.triangles->triangles->empty() &&
                                submesh.triangles->highestIndex < vertices.vertexCount();
        if (isDrawable) result.primitives.push_back(primitiveOf(vertices, submesh));
    }
    if (result.primitives.empty()) return std::nullopt;

    if (auto* skinned = dynamic_cast<m3g::SkinnedMesh*>(&mesh)) {
        const Attributes influences = influencesOf(*skinned);
        for (tinygltf::Primitive& each : result.primitives)
            each.attributes.insert(influences.begin(), influences.end());
    }
    if (const auto* morphing = dynamic_cast<m3g::MorphingMesh*>(&mesh)) {
        for (const float weight : morphing->weights) result.weights.push_back(std::isfinite(weight) ? weight : 0);
        for (tinygltf::Primitive& each : result.primitives) {
            for (const VertexBuffer* target : morphing->targets)
                each.targets.push_back(morphTarget(vertices, *target, each.attributes.contains("NORMAL")));
        }
    }
    return builder_.addMesh(std::move(result));
}

tinygltf::Primitive MeshExport::primitiveOf(const VertexBuffer& vertices, const m3g::Submesh& submesh) {
    const m3g::Appearance plain;
    const m3g::Appearance& appearance = submesh.appearance ? *submesh.appearance : plain;
    const m3g::Material* const material = appearance.material;
    const auto& arrays = vertices.arrays;
    const auto attribute = [&](int role, const void* detail, auto make) {
        return shared(&vertices, detail, role, make);
    };
    tinygltf::Primitive primitive;
    primitive.attributes["POSITION"] = attribute(VertexBuffer::kPosition, nullptr, [&] {
        return builder_.addPositions(
            positionsOf(*arrays[VertexBuffer::kPosition], vertices.scalings[VertexBuffer::kPosition]));
    });
    if (const m3g::VertexArray* normals = arrays[VertexBuffer::kNormal]) {
        primitive.attributes["NORMAL"] =
            attribute(VertexBuffer::kNormal, nullptr, [&] { return builder_.addNormals(normalsOf(*normals)); });
    }

    SurfaceLook look{.isLit = material != nullptr || !submesh.appearance};
    applyModes(look, appearance);
    // glTF has no second texture for a surface's colour.
    const int unit = appearance.textures[0] ? 0 : 1;
    const m3g::Texture2D* const texture = appearance.textures[unit];
    const int role = VertexBuffer::kTexCoord + unit;
    const int coordinates = submesh.appearance ? role : VertexBuffer::kTexCoord;
    if (arrays[coordinates] && (texture || !submesh.appearance)) {
        const m3g::Mat4 matrix =
            (texture ? texture->composite() : m3g::kIdentity) * vertices.scalings[coordinates].matrix();
        primitive.attributes["TEXCOORD_0"] = attribute(coordinates, texture, [&] {
            return builder_.addTexCoords(converted(
                *arrays[coordinates], [&](const glm::i16vec4& value) { return Vec2(matrix * Vec4(Vec3(value), 1)); }));
        });
    }
    bool showsTextureAlone = false;
    if (texture && arrays[role]) {
        using Function = m3g::Texturing::Function;
        look.texture = &*texture->image->bitmap;
        look.texturing = *texture;
        showsTextureAlone = texture->image->hasColor() &&
                            (texture->function == Function::Replace || texture->function == Function::Decal);
    }
    if (showsTextureAlone) {
        look.isLit = false;
    } else if (material && !material->tracksVertexColor) {
        look.colour = m3g::unpackColor(material->diffuse);
    } else if (const m3g::VertexArray* colours = arrays[VertexBuffer::kColor]) {
        primitive.attributes["COLOR_0"] = attribute(VertexBuffer::kColor, nullptr, [&] {
            return builder_.addColours(
                converted(*colours, [](const glm::i16vec4& value) { return Vec4(value & int16_t{0xFF}) / 255.0F; }));
        });
    } else {
        look.colour = m3g::unpackColor(vertices.defaultColor);
    }
    if (material && look.isLit) look.glow = m3g::unpackColor(material->emissive);
    primitive.material = shared(submesh.appearance, &vertices, -1, [&] { return builder_.addMaterial(look); });

    const bool isReversed = showsClockwiseSide(appearance.polygons());
    primitive.indices = shared(submesh.triangles, nullptr, isReversed ? 1 : 0, [&] {
        m3g::TriangleIndices indices = *submesh.triangles->triangles;
        if (isReversed) std::ranges::reverse(indices);
        return builder_.addIndices(indices);
    });
    return primitive;
}

MeshExport::Attributes MeshExport::influencesOf(m3g::SkinnedMesh& mesh) {
    m3g::requireWithinLimit(mesh.bones.size() < UINT16_MAX, "a skin may have 65,534 bones");
    const int32_t count = mesh.vertices->vertexCount();
    std::vector<glm::u16vec4> joints(count, glm::u16vec4(0));
    std::vector<Vec4> weights(count, Vec4(1, 0, 0, 0));
    std::vector<int> used(count);
    m3g::Work work;
    for (size_t bone = 0; bone < mesh.bones.size(); ++bone) {
        for (const auto [vertex, weight] : mesh.verticesOf(*mesh.bones[bone].node, work)) {
            if (vertex >= count) continue;
            joints[vertex][used[vertex]] = static_cast<uint16_t>(bone + 1);
            weights[vertex][used[vertex]++] = weight;
        }
    }
    Attributes attributes;
    builder_.addInfluences(attributes, joints, weights);
    return attributes;
}

MeshExport::Attributes MeshExport::morphTarget(const VertexBuffer& base, const VertexBuffer& target, bool hasNormals) {
    const auto differences = [&](int role, const std::function<std::vector<Vec3>(const m3g::VertexArray&)>& read) {
        return shared(&base, &target, VertexBuffer::kRoleCount + role, [&] {
            const m3g::VertexArray& from = *base.arrays[role];
            const m3g::VertexArray& to = target.arrays[role] ? *target.arrays[role] : from;
            m3g::requireState(to.vertexCount() == from.vertexCount(), "a morph target does not match its base");
            std::vector<Vec3> moves = read(to);
            std::ranges::transform(moves, read(from), moves.begin(), std::minus());
            return builder_.addPositions(moves);
        });
    };
    Attributes attributes;
    attributes["POSITION"] = differences(VertexBuffer::kPosition, [&](const m3g::VertexArray& array) {
        return positionsOf(array, base.scalings[VertexBuffer::kPosition]);
    });
    if (hasNormals && target.arrays[VertexBuffer::kNormal])
        attributes["NORMAL"] = differences(VertexBuffer::kNormal, normalsOf);
    return attributes;
}

std::optional<int> MeshExport::add(const m3g::Sprite3D& sprite) {
    const Rect& crop = sprite.crop;
    if (crop.width == 0 || crop.height == 0) return std::nullopt;
    const Vec2 size(sprite.image->width(), sprite.image->height());
    std::vector<Vec3> positions;
    std::vector<Vec2> coordinates;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 0), Vec2(1, 1)}) {
        positions.emplace_back(corner.x - 0.5F, 0.5F - corner.y, 0);
        const Vec2 side(crop.width, crop.height);
        coordinates.push_back((Vec2(crop.x, crop.y) + glm::max(-side, 0.0F) + corner * side) / size);
    }
    SurfaceLook look{.texture = &*sprite.image->bitmap};
    look.texturing.wrapS = look.texturing.wrapT = m3g::Texturing::Wrap::Clamp;
    if (sprite.appearance) applyModes(look, *sprite.appearance);
    look.isTwoSided = true;
    constexpr uint16_t kSquare[] = {0, 1, 2, 2, 1, 3};
    tinygltf::Mesh mesh;
    tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
    primitive.attributes = {{"POSITION", builder_.addPositions(positions)},
                            {"TEXCOORD_0", builder_.addTexCoords(coordinates)}};
    primitive.indices = builder_.addIndices(kSquare);
    primitive.material = builder_.addMaterial(look);
    return builder_.addMesh(std::move(mesh));
}

}  // namespace softkey::host
