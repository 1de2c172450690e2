#pragma once

#include <optional>

#include "host/viewer/gltf/gltf_builder.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::host {

// Writes the shapes of M3G nodes as glTF meshes, and what several of them share only once.
class MeshExport {
public:
    explicit MeshExport(GltfBuilder& builder) : builder_(builder) {}

    // Gives nothing if there is no triangle. In a skinned mesh, joint 0 is the mesh's own node and its bones follow.
    std::optional<int> add(m3g::Mesh& mesh);
    std::optional<int> add(const m3g::Sprite3D& sprite);

private:
    using Attributes = std::map<std::string, int>;

    tinygltf::Primitive primitiveOf(const m3g::VertexBuffer& vertices, const m3g::Submesh& submesh);
    Attributes influencesOf(m3g::SkinnedMesh& mesh);
    Attributes morphTarget(const m3g::VertexBuffer& base, const m3g::VertexBuffer& target, bool hasNormals);
    // Calls `make` only for a key that is new.
    template <class Make>
    int shared(const void* first, const void* second, int variant, Make make);

    GltfBuilder& builder_;
    std::map<std::tuple<const void*, const void*, int>, int> made_;
};

}  // namespace softkey::host
