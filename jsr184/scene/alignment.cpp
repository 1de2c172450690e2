#include "base/strict_math.h"
#include "jsr184/scene/node.h"

namespace softkey::m3g {
namespace {

constexpr Vec3 kXAxis{1, 0, 0};
constexpr Vec3 kYAxis{0, 1, 0};
constexpr Vec3 kZAxis{0, 0, 1};

// The shortest turn from a coordinate axis to a vector. `spare` is the axis of the turn if the two are opposite.
Quat turnTowards(Vec3 axis, Vec3 target, Vec3 spare) {
    const glm::dvec3 normal(glm::cross(axis, target));
    const double sine = glm::length(normal);
    const double cosine = glm::dot(axis, target);
    if (sine == 0) return cosine < 0 ? Quat(0, spare) : kNoRotation;
    return rotationInRadians(strict::atan2(sine, cosine), normal / sine);
}

}  // namespace

void Node::setAlignment(Node* zReference, Target zTarget, Node* yReference, Target yTarget) {
    for (const Target target : {zTarget, yTarget}) oneOf(target, Target::None, Target::ZAxis, "target of alignment");
    require(zReference != yReference || zTarget != yTarget || zTarget == Target::None, "both axes have one target");
    require(zReference != this && yReference != this, "a node cannot be aligned to itself");
    zAlignment = {zReference, zTarget};
    yAlignment = {yReference, yTarget};
}

void Node::align(Node* reference, Work& work) {
    require(!reference || &reference->root() == &root(), "the reference is in another scene graph");
    alignBranch(reference ? *reference : *this, work);
}

void Node::alignBranch(const Node& common, Work& work) {
    work.addObjects(1);
    const bool alignsZ = zAlignment.target != Target::None;
    const bool alignsY = yAlignment.target != Target::None;
    Quat aligned = kNoRotation;
    if (alignsZ) aligned = turnTowards(kZAxis, alignmentVector(zAlignment, common, work), kYAxis);
    if (alignsY) {
        Vec3 target = glm::conjugate(aligned) * alignmentVector(yAlignment, common, work);
        if (alignsZ) target.z = 0;
        aligned *= turnTowards(kYAxis, target, kZAxis);
    }
    if (alignsZ || alignsY) orientation = unitQuat(aligned);
    for (Node* child : children()) child->alignBranch(common, work);
}

// In the parent's axes, and from this node's position.
Vec3 Node::alignmentVector(const Alignment& alignment, const Node& common, Work& work) const {
    const Node& reference = alignment.reference ? *alignment.reference : common;
    requireState(!reference.isWithin(*this), "a node is aligned to itself or to its descendant");
    const auto toParent = parent ? reference.transformTo(*parent, work) : std::nullopt;
    if (!toParent) throw vm::IllegalStateError("a node is aligned to one in another scene graph");
    switch (alignment.target) {
        case Target::XAxis: return Mat3(*toParent) * kXAxis;
        case Target::YAxis: return Mat3(*toParent) * kYAxis;
        case Target::ZAxis: return Mat3(*toParent) * kZAxis;
        default: return Vec3((*toParent)[3]) - translation;
    }
}

}  // namespace softkey::m3g
