// How states hold the nodes of a scene. Values go through the setters again, which know the rules.

#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/serialization.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {

void Node::serialize(Archive& archive) {
    Transformable::serialize(archive);
    archive("parent", parent);
    archive("scope", scope);
    archive("alphaFactor", alphaFactor);
    archive("rendered", rendered);
    archive("pickable", pickable);
    archive("zReference", zAlignment.reference);
    archive("zTarget", zAlignment.target, Target::None, Target::ZAxis);
    archive("yReference", yAlignment.reference);
    archive("yTarget", yAlignment.target, Target::None, Target::ZAxis);
    checkRules(archive, [&] {
        setAlphaFactor(alphaFactor);
        setAlignment(zAlignment.reference, zAlignment.target, yAlignment.reference, yAlignment.target);
    });
    if (archive.isLoading()) height_ = kUnmeasured;
}

void Node::checkLinks(Archive& archive) {
    Object3D::checkLinks(archive);
    checkTree(archive);
}

void Node::checkTree(Archive& archive) {
    if (height_ != kUnmeasured) return;
    Node* top = this;
    for (int levels = 1; top->parent; top = top->parent) {
        archive.require(++levels <= kMaxSceneDepth, "it is its own ancestor, or its scene is too deep");
    }
    if (top->height_ == kUnmeasured) top->measureLoadedBranch(archive, 0);
    archive.require(height_ != kUnmeasured, "its parent does not have it as a child");
}

void Node::measureLoadedBranch(Archive& archive, int depth) {
    archive.require(depth < kMaxSceneDepth, "its scene is too deep");
    height_ = 0;
    for (Node* child : children()) {
        archive.require(child->parent == this && child->height_ == kUnmeasured, "a node has two places in a scene");
        archive.require(child->type() != ObjectType::World, "a World is a child");
        child->measureLoadedBranch(archive, depth + 1);
        height_ = std::max(height_, child->height_ + 1);
    }
}

void Group::serialize(Archive& archive) {
    Node::serialize(archive);
    archive("children", children_);
    archive.require(hasNoNull(children_), "a child is null");
}

void World::serialize(Archive& archive) {
    Group::serialize(archive);
    archive("activeCamera", activeCamera);
    archive("background", background);
}

void Camera::serialize(Archive& archive) {
    Node::serialize(archive);
    archive("kind", kind, Kind::Generic, Kind::Perspective);
    if (kind == Kind::Generic) return archive("projection", generic_);
    archive("fieldOfView", fieldOfView);
    archive("aspectRatio", aspectRatio);
    archive("near", near);
    archive("far", far);
    const auto set = kind == Kind::Parallel ? &Camera::setParallel : &Camera::setPerspective;
    checkRules(archive, [&] { (this->*set)(fieldOfView, aspectRatio, near, far); });
}

void Light::serialize(Archive& archive) {
    Node::serialize(archive);
    archive("mode", mode, Mode::Ambient, Mode::Spot);
    archive("colour", color, 0, kRgbMask);
    archive("intensity", intensity);
    archive("attenuation", attenuation);
    archive("spotAngle", spotAngle);
    archive("spotExponent", spotExponent);
    checkRules(archive, [&] {
        setAttenuation(attenuation[0], attenuation[1], attenuation[2]);
        // These setters refuse NaN, but animation can put it there.
        if (!std::isnan(spotAngle)) setSpotAngle(spotAngle);
        if (!std::isnan(spotExponent)) setSpotExponent(spotExponent);
    });
}

void Sprite3D::serialize(Archive& archive) {
    Node::serialize(archive);
    archive("scaled", scaled);
    requiredLink(archive, "image", image);
    archive("appearance", appearance);
    archive("crop", crop);
    checkRules(archive, [&] { setCrop(crop); });
}

void Mesh::serialize(Archive& archive) {
    Node::serialize(archive);
    requiredLink(archive, "vertices", vertices);
    archive.list("submeshes", submeshes, [&](Submesh& submesh) {
        requiredLink(archive, "triangles", submesh.triangles);
        archive("appearance", submesh.appearance);
    });
    archive.require(!submeshes.empty(), "it has no submesh");
}

void MorphingMesh::serialize(Archive& archive) {
    Mesh::serialize(archive);
    archive("targets", targets);
    archive("weights", weights);
    archive.require(!targets.empty() && hasNoNull(targets), "a target is missing");
    archive.require(weights.size() == targets.size(), "it does not have a weight for each target");
}

void SkinnedMesh::serialize(Archive& archive) {
    Mesh::serialize(archive);
    Group* group = skeleton();
    requiredLink(archive, "skeleton", group);
    skeleton_ = group;
    archive.list("bones", bones, [&](Bone& bone) {
        requiredLink(archive, "node", bone.node);
        archive("rest", bone.rest);
    });
    std::vector<Range> all = *ranges;
    archive.bulk("ranges", all);
    archive("paidForInfluences", paidForInfluences_);
    if (!archive.isLoading()) return;
    for (const Range& range : all) {
        archive.require(range.bone < bones.size(), "a range names a bone that is not there");
        checkRules(archive, [&] { checkRange(range); });
        countRange(range);
    }
    archive.reserve(vertexLimit_ * sizeof(Influence));
    ranges = Shared(std::move(all));
}

void SkinnedMesh::checkLinks(Archive& archive) {
    Node::checkLinks(archive);
    for (const Bone& bone : bones) {
        bone.node->checkTree(archive);
        archive.require(bone.node->isWithin(*skeleton_), "a bone is not in the skeleton");
    }
}

}  // namespace softkey::m3g
