#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "gfx3d/serialization.h"
#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/geometry.h"

namespace softkey::m3g {
namespace {

void transformVectors(Vm& vm, Transform& self, Floats vectors) {
    require(vectors.size() % 4 == 0, "the array's length is not a multiple of four");
    for (size_t i = 0; i < vectors.size(); i += 4) store(self.matrix * glm::make_vec4(&vectors[i]), vectors.subspan(i));
    chargeForElements(vm, vectors.size() / 4);
}

void transformArray(Vm& vm, Transform& self, VertexArray& array, Floats result, bool points) {
    require(array.components < 4, "the vertices have four components");
    requireLength(result, array.values->size() * 4);
    for (const auto& vertex : *array.values) {
        store(self.matrix * Vec4(Vec3(vertex), points ? 1 : 0), result);
        result = result.subspan(4);
    }
    chargeForElements(vm, array.values->size());
}

void bindTransformable(vm::NativeTable& natives) {
    using Self = Transformable;
    Binder<Self>(natives, "Transformable")
        .method("getTranslation", [](Self& self, Floats xyz) { store(self.translation, xyz); })
        .method("setTranslation",
                [](Self& self, float x, float y, float z) {
                    self.translation = {x, y, z};
                })
        .method("translate", [](Self& self, float x, float y, float z) { self.translation += Vec3(x, y, z); })
        .method("getScale", [](Self& self, Floats xyz) { store(self.scale, xyz); })
        .method("setScale",
                [](Self& self, float x, float y, float z) {
                    self.scale = {x, y, z};
                })
        .method("scale", [](Self& self, float x, float y, float z) { self.scale *= Vec3(x, y, z); })
        .method("getOrientation", [](Self& self, Floats result) { store(angleAndAxis(self.orientation), result); })
        .method("setOrientation",
                [](Self& self, float angle, float x, float y, float z) {
                    self.orientation = rotation(angle, {x, y, z});
                })
        .method("preRotate",
                [](Self& self, float angle, float x, float y, float z) {
                    self.orientation = unitQuat(rotation(angle, {x, y, z}) * self.orientation);
                })
        .method("postRotate",
                [](Self& self, float angle, float x, float y, float z) {
                    self.orientation = unitQuat(self.orientation * rotation(angle, {x, y, z}));
                })
        .method("getTransform", [](Self& self, Transform& result) { result.matrix = self.matrix; })
        .method("setTransform", [](Self& self, Transform* value) { self.setMatrix(orIdentity(value)); })
        .method("getCompositeTransform", [](Self& self, Transform& result) { result.matrix = self.composite(); });
}

}  // namespace

void Transform::serialize(Archive& archive) {
    archive("matrix", matrix);
}

void bindTransforms(vm::NativeTable& natives) {
    bindTransformable(natives);

    Binder<Transform>(natives, "Transform")
        .constructor()
        .method("create",
                [](Vm& vm, Ref self, Transform& other) { vm.attach(self, vm.nativeHeap().make<Transform>(other)); })
        .method("setIdentity", [](Transform& self) { self.matrix = kIdentity; })
        .method("set", [](Transform& self, Transform& other) { self.matrix = other.matrix; })
        .method("set", [](Transform& self, Floats rows) { self.matrix = fromRows(rows); })
        .method("get", [](Transform& self, Floats rows) { toRows(self.matrix, rows); })
        .method("invert", [](Transform& self) { self.matrix = m3g::inverse(self.matrix); })
        .method("transpose", [](Transform& self) { self.matrix = glm::transpose(self.matrix); })
        .method("postMultiply", [](Transform& self, Transform& other) { self.matrix = self.matrix * other.matrix; })
        .method("postScale",
                [](Transform& self, float x, float y, float z) {
                    self.matrix = glm::scale(self.matrix, {x, y, z});
                })
        .method("postTranslate",
                [](Transform& self, float x, float y, float z) {
                    self.matrix = glm::translate(self.matrix, {x, y, z});
                })
        .method("postRotate",
                [](Transform& self, float angle, float x, float y, float z) {
                    self.matrix *= glm::mat4_cast(rotation(angle, {x, y, z}));
                })
        .method("postRotateQuat",
                [](Transform& self, float x, float y, float z, float w) {
                    require(Vec4(x, y, z, w) != Vec4(0), "the quaternion is zero");
                    self.matrix *= glm::mat4_cast(unitQuat({w, x, y, z}));
                })
        .method<&transformVectors>("transform")
        .method<&transformArray>("transform");
}

}  // namespace softkey::m3g
