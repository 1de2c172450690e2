#pragma once

#include <tiny_gltf.h>

#include <glm/ext/vector_uint4_sized.hpp>
#include <map>
#include <span>

#include "base/bitmap.h"
#include "base/types.h"
#include "gfx3d/modes.h"
#include "host/viewer/gltf/placement.h"

namespace softkey::host {

// How a surface looks, in the terms that both of the phones' formats and glTF have.
struct SurfaceLook {
    // These colours are in sRGB, as the phones had them.
    m3g::Vec4 colour{1};
    m3g::Vec3 glow{0};
    const Bitmap* texture = nullptr;
    gfx3d::Texturing texturing;
    bool isLit = false;
    bool isTwoSided = false;
    bool isBlended = false;
    // Pixels that are more transparent are left out.
    float alphaThreshold = 0;
};

// One node's placement at each moment of an animation.
struct NodeMotion {
    int node = 0;
    std::vector<Placement> placements;
    // A row of them for each moment, if the node's mesh morphs.
    std::vector<float> weights;
};

// Fills a glTF file. Each `add` gives the index of what it added. Numbers that are not finite become zeros, since glTF
// has no place for them.
class GltfBuilder {
public:
    static constexpr int kNoParent = -1;

    GltfBuilder();

    tinygltf::Model& file() { return file_; }

    int addNode(const std::string& name, int parent, const Placement& placement = {});
    // Adds one node or two, and gives the innermost.
    int addNodes(const std::string& name, int parent, const m3g::Mat4& matrix);
    void addScene(const std::string& name, const std::vector<int>& roots);

    int addPositions(std::span<const m3g::Vec3> positions);
    // They are given unit length.
    int addNormals(std::vector<m3g::Vec3> normals);
    int addColours(std::vector<m3g::Vec4> colours);
    int addTexCoords(std::span<const m3g::Vec2> coordinates);
    int addIndices(std::span<const uint16_t> indices);
    // Sets the attributes that tie each vertex to at most four of a skin's joints.
    void addInfluences(std::map<std::string, int>& attributes, std::span<const glm::u16vec4> joints,
                       std::span<const m3g::Vec4> weights);
    int addSkin(const std::vector<int>& joints, std::span<const m3g::Mat4> inverseBinds);
    // The texture must outlive the builder.
    int addMaterial(const SurfaceLook& look);
    int addMesh(tinygltf::Mesh mesh);
    // Leaves out what stays as its node is, and the whole animation if that is everything.
    void addAnimation(const std::string& name, std::span<const float> seconds, std::span<const NodeMotion> motions);

    std::string toGlb();

private:
    int addView(ByteView bytes, int target);
    int addAccessor(ByteView bytes, size_t count, int componentType, int type, int target);
    int addFloats(std::vector<float> values, int type, int target = 0);
    int addTexture(const Bitmap& picture, const gfx3d::Texturing& texturing);

    tinygltf::Model file_;
    std::map<const Bitmap*, int> images_;
};

// Of a vector that may be zero.
m3g::Vec3 unitNormal(const m3g::Vec3& normal);

}  // namespace softkey::host
