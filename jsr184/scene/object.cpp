#include "jsr184/scene/object.h"

#include <string_view>

#include "jsr184/scene/animation.h"

namespace softkey::m3g {
namespace {

constexpr std::string_view kPackage = "javax/microedition/m3g/";
constexpr const char* kPeerClasses[] = {
    "javax/microedition/m3g/Header",
    "javax/microedition/m3g/AnimationController",
    "javax/microedition/m3g/AnimationTrack",
    "javax/microedition/m3g/Appearance",
    "javax/microedition/m3g/Background",
    "javax/microedition/m3g/Camera",
    "javax/microedition/m3g/CompositingMode",
    "javax/microedition/m3g/Fog",
    "javax/microedition/m3g/PolygonMode",
    "javax/microedition/m3g/Group",
    "javax/microedition/m3g/Image2D",
    "javax/microedition/m3g/TriangleStripArray",
    "javax/microedition/m3g/Light",
    "javax/microedition/m3g/Material",
    "javax/microedition/m3g/Mesh",
    "javax/microedition/m3g/MorphingMesh",
    "javax/microedition/m3g/SkinnedMesh",
    "javax/microedition/m3g/Texture2D",
    "javax/microedition/m3g/Sprite3D",
    "javax/microedition/m3g/KeyframeSequence",
    "javax/microedition/m3g/VertexArray",
    "javax/microedition/m3g/VertexBuffer",
    "javax/microedition/m3g/World",
};

class ReferenceLister final : public Tracer {
public:
    explicit ReferenceLister(std::vector<Object3D*>& references) : references_(references) {}

private:
    void visit(vm::Ref& /*object*/) override {}
    vm::NativeObject* visit(vm::NativeObject* object) override {
        references_.push_back(static_cast<Object3D*>(object));
        return object;
    }

    std::vector<Object3D*>& references_;
};

}  // namespace

const char* typeName(ObjectType type) {
    if (type == ObjectType::ExternalReference) return "ExternalReference";
    return type <= ObjectType::World ? kPeerClasses[static_cast<int>(type)] + kPackage.size() : "unknown object";
}

const char* Object3D::peerClass() const {
    return kPeerClasses[static_cast<int>(type())];
}

void Object3D::trace(Tracer& tracer) {
    tracer(userObject, tracks);
    traceReferences(tracer);
}

size_t Object3D::extraBytes() const {
    size_t bytes = tracks.size() * sizeof(void*);
    for (const auto& [id, value] : userParameters) bytes += sizeof(UserParameters) + value.size();
    return bytes;
}

void Object3D::listReferences(std::vector<Object3D*>& references) {
    references.insert(references.end(), tracks.begin(), tracks.end());
    ReferenceLister lister(references);
    traceReferences(lister);
}

Object3D* Object3D::find(int32_t wantedId, Work& work) {
    Object3D* found = nullptr;
    walk(work, [&](Object3D& object) {
        if (object.userId == wantedId) found = &object;
        return !found;
    });
    return found;
}

std::unique_ptr<vm::NativeObject> Object3D::paidClone(Work& work) const {
    work.addObjects(1);
    work.pixels += extraBytes() / sizeof(Color);
    return clone();
}

Object3D& Object3D::duplicate(Heap& heap, Work& work) {
    return static_cast<Object3D&>(heap.adopt(paidClone(work)));
}

void Transformable::setMatrix(const Mat4& value) {
    matrix = value;
    hasMatrix = value != kIdentity;
}

Mat4 Transformable::composite() const {
    const Mat3 axes = glm::mat3_cast(orientation);
    const Mat4 components{{axes[0] * scale.x, 0}, {axes[1] * scale.y, 0}, {axes[2] * scale.z, 0}, {translation, 1}};
    return hasMatrix ? components * matrix : components;
}

}  // namespace softkey::m3g
