#pragma once

// The scene graph's classes follow javax.microedition.m3g. Their fields are open for reading; one that has a setter
// has a rule, and is written only through it. Faults are the API's exceptions, as vm::JavaError.

#include <algorithm>
#include <map>
#include <span>
#include <unordered_set>
#include <vector>

#include "base/shared.h"
#include "base/types.h"
#include "jsr184/scene/math.h"
#include "jsr184/scene/rules.h"
#include "vm/native/native_object.h"

namespace softkey::m3g {

using Heap = vm::NativeHeap;
using vm::Tracer;

// The values are those of the file format.
enum class ObjectType : uint8_t {
    Header,
    AnimationController,
    AnimationTrack,
    Appearance,
    Background,
    Camera,
    CompositingMode,
    Fog,
    PolygonMode,
    Group,
    Image2D,
    TriangleStripArray,
    Light,
    Material,
    Mesh,
    MorphingMesh,
    SkinnedMesh,
    Texture2D,
    Sprite3D,
    KeyframeSequence,
    VertexArray,
    VertexBuffer,
    World,
    ExternalReference = 255,
};

const char* typeName(ObjectType type);

// What an AnimationTrack can drive.
enum class Property : int32_t {
    Alpha = 256,
    AmbientColor,
    Color,
    Crop,
    Density,
    DiffuseColor,
    EmissiveColor,
    FarDistance,
    FieldOfView,
    Intensity,
    MorphWeights,
    NearDistance,
    Orientation,
    Pickability,
    Scale,
    Shininess,
    SpecularColor,
    SpotAngle,
    SpotExponent,
    Translation,
    Visibility,
};

class AnimationTrack;
using UserParameters = std::map<int32_t, Bytes>;

class Object3D : public vm::NativeObject {
public:
    virtual ObjectType type() const = 0;

    void addTrack(AnimationTrack& track);
    void removeTrack(AnimationTrack* track);
    // Animates all that is reachable, and returns for how long the result will hold.
    int32_t animate(int32_t time, Work& work);

    // Appends what getReferences returns.
    void listReferences(std::vector<Object3D*>& references);
    Object3D* find(int32_t wantedId, Work& work);
    virtual Object3D& duplicate(Heap& heap, Work& work);

    // Visits this object and all that it reaches, parents first, until `visit` returns false.
    template <class Visit>
    void walk(Work& work, Visit visit) {
        std::vector<Object3D*> pending{this};
        std::unordered_set<const Object3D*> animated;
        while (!pending.empty()) {
            Object3D& object = *pending.back();
            pending.pop_back();
            work.addObjects(1);
            // Only tracks make a second visit to a shared object costly.
            if (!object.tracks.empty() && !animated.insert(&object).second) continue;
            if (!visit(object)) return;
            const auto first = std::ssize(pending);
            object.listReferences(pending);
            std::reverse(pending.begin() + first, pending.end());
        }
    }

    void trace(Tracer& tracer) override;
    size_t extraBytes() const override;
    const char* peerClass() const final;
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    int32_t userId = 0;
    vm::Ref userObject = vm::kNull;
    // As in a file. Loader moves them into the user object.
    UserParameters userParameters;
    std::vector<AnimationTrack*> tracks;

protected:
    // A duplicate that is not on the heap yet.
    std::unique_ptr<vm::NativeObject> paidClone(Work& work) const;
    // Visits the links that the API counts as references, tracks apart.
    virtual void traceReferences(Tracer& /*tracer*/) {}

private:
    void checkTrack(const AnimationTrack& track, std::span<AnimationTrack* const> others) const;
};

// The base of each class that can be instantiated.
template <class Derived, class Base, ObjectType kObjectType>
class Concrete : public vm::Native<Derived, Base> {
public:
    using vm::Native<Derived, Base>::Native;
    static constexpr ObjectType kType = kObjectType;
    ObjectType type() const override { return kObjectType; }
};

class Transformable : public Object3D {
public:
    virtual void setMatrix(const Mat4& value);
    // Translation, orientation, scale and matrix, multiplied in that order.
    Mat4 composite() const;
    void serialize(Archive& archive) override;

    Vec3 translation{0};
    Quat orientation = kNoRotation;
    Vec3 scale{1};
    Mat4 matrix = kIdentity;
    bool hasMatrix = false;
};

}  // namespace softkey::m3g
