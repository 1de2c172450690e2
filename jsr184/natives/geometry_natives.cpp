#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/deformed_mesh.h"

namespace softkey::m3g {
namespace {

using Refs = std::span<Ref>;
using Integers = std::span<const int32_t>;

template <class T>
void setVertices(Vm& vm, VertexArray& self, int32_t first, int32_t count, std::span<const T> values) {
    self.set(first, count, values);
    chargeForCopying(vm, count * self.components);
}

template <class T>
void getVertices(Vm& vm, VertexArray& self, int32_t first, int32_t count, std::span<T> values) {
    self.get(first, count, values);
    chargeForCopying(vm, count * self.components);
}

VertexArray* getScaledArray(VertexBuffer& self, VertexBuffer::Role attribute, OptionalFloats scaleAndBias) {
    VertexArray* array = self.arrays[attribute];
    const int components = array ? array->components : attribute == VertexBuffer::kPosition ? 3 : 0;
    if (scaleAndBias && components > 0) {
        const auto& [scale, bias] = self.scalings[attribute];
        if (components == 2) {
            store(Vec3(scale, bias.x, bias.y), *scaleAndBias);
        } else {
            store(Vec4(scale, bias), *scaleAndBias);
        }
    }
    return array;
}

std::vector<Submesh> toSubmeshes(Vm& vm, Refs triangles, std::optional<Refs> appearances) {
    if (appearances) requireLength(*appearances, triangles.size());
    std::vector<Submesh> submeshes;
    for (size_t i = 0; i < triangles.size(); ++i) {
        const Ref appearance = appearances ? (*appearances)[i] : vm::kNull;
        submeshes.push_back({&vm::nativeOf<TriangleStripArray>(vm, triangles[i]),
                             appearance == vm::kNull ? nullptr : &vm::nativeOf<Appearance>(vm, appearance)});
    }
    chargeForElements(vm, submeshes.size());
    return submeshes;
}

int32_t getBoneVertices(Vm& vm, SkinnedMesh& self, Node& bone, std::optional<std::span<int32_t>> indices,
                        OptionalFloats weights) {
    const auto vertices = self.verticesOf(bone, Meter(vm).work());
    if (indices && weights) {
        requireLength(*indices, vertices.size());
        requireLength(*weights, vertices.size());
        std::ranges::transform(vertices, indices->begin(), &SkinnedMesh::WeightedVertex::index);
        std::ranges::transform(vertices, weights->begin(), &SkinnedMesh::WeightedVertex::weight);
    }
    return static_cast<int32_t>(vertices.size());
}

void bindMeshes(vm::NativeTable& natives) {
    Binder<Mesh>(natives)
        .method("create",
                [](Vm& vm, Ref self, VertexBuffer& vertices, Refs triangles, std::optional<Refs> appearances) {
                    vm.attach(self, vm.nativeHeap().make<Mesh>(vertices, toSubmeshes(vm, triangles, appearances)));
                })
        .getter<&Mesh::vertices>("getVertexBuffer")
        .method("getSubmeshCount", [](Mesh& self) -> int32_t { return self.submeshes.size(); })
        .method("getIndexBuffer", [](Mesh& self, int32_t index) { return itemAt(self.submeshes, index).triangles; })
        .method("getAppearance", [](Mesh& self, int32_t index) { return itemAt(self.submeshes, index).appearance; })
        .method("setAppearance", [](Mesh& self, int32_t index, Appearance* appearance) {
            itemAt(self.submeshes, index).appearance = appearance;
        });

    Binder<MorphingMesh>(natives)
        .method(
            "create",
            [](Vm& vm, Ref self, VertexBuffer& base, Refs targets, Refs triangles, std::optional<Refs> appearances) {
                std::vector<VertexBuffer*> buffers;
                for (const Ref target : targets) buffers.push_back(&vm::nativeOf<VertexBuffer>(vm, target));
                chargeForElements(vm, buffers.size());
                vm.attach(self, vm.nativeHeap().make<MorphingMesh>(base, toSubmeshes(vm, triangles, appearances),
                                                                   std::move(buffers)));
            })
        .method("getMorphTargetCount", [](MorphingMesh& self) -> int32_t { return self.targets.size(); })
        .method("getMorphTarget", [](MorphingMesh& self, int32_t index) { return itemAt(self.targets, index); })
        .method("getWeights",
                [](Vm& vm, MorphingMesh& self, Floats weights) {
                    requireLength(weights, self.weights.size());
                    std::ranges::copy(self.weights, weights.begin());
                    chargeForCopying(vm, self.weights.size());
                })
        .method("setWeights", [](Vm& vm, MorphingMesh& self, Floats weights) {
            requireLength(weights, self.weights.size());
            std::ranges::copy(weights.first(self.weights.size()), self.weights.begin());
            chargeForCopying(vm, self.weights.size());
        });

    Binder<SkinnedMesh>(natives)
        .method("create",
                [](Vm& vm, Ref self, VertexBuffer& vertices, Refs triangles, std::optional<Refs> appearances,
                   Group& skeleton) {
                    vm.attach(self, SkinnedMesh::make(vm.nativeHeap(), vertices,
                                                      toSubmeshes(vm, triangles, appearances), skeleton));
                })
        .method<&SkinnedMesh::skeleton>("getSkeleton")
        .method("addTransform",
                [](Vm& vm, SkinnedMesh& self, Node& bone, int32_t weight, int32_t first, int32_t count) {
                    self.addTransform(vm.nativeHeap(), bone, weight, first, count, Meter(vm).work());
                })
        .method("getBoneTransform", [](Vm& vm, SkinnedMesh& self, Node& bone,
                                       Transform& rest) { rest.matrix = self.restTransform(bone, Meter(vm).work()); })
        .method<&getBoneVertices>("getBoneVertices");
}

}  // namespace

void bindGeometry(vm::NativeTable& natives) {
    bindMeshes(natives);

    Binder<VertexArray>(natives)
        .constructor<int32_t, int32_t, int32_t>()
        .method<&VertexArray::vertexCount>("getVertexCount")
        .getter<&VertexArray::components>("getComponentCount")
        .getter<&VertexArray::componentSize>("getComponentType")
        .method<&setVertices<int8_t>>("set")
        .method<&setVertices<int16_t>>("set")
        .method<&getVertices<int8_t>>("get")
        .method<&getVertices<int16_t>>("get");

    Binder<VertexBuffer>(natives)
        .constructor()
        .method<&VertexBuffer::vertexCount>("getVertexCount")
        .field<&VertexBuffer::defaultColor>("getDefaultColor", "setDefaultColor")
        .method<&VertexBuffer::setPositions>("setPositions")
        .method<&VertexBuffer::setTexCoords>("setTexCoords")
        .method<&VertexBuffer::setNormals>("setNormals")
        .method<&VertexBuffer::setColors>("setColors")
        .method("getNormals", [](VertexBuffer& self) { return self.arrays[VertexBuffer::kNormal]; })
        .method("getColors", [](VertexBuffer& self) { return self.arrays[VertexBuffer::kColor]; })
        .method("getPositions",
                [](VertexBuffer& self, OptionalFloats scaleAndBias) {
                    return getScaledArray(self, VertexBuffer::kPosition, scaleAndBias);
                })
        .method("getTexCoords", [](VertexBuffer& self, int32_t unit, OptionalFloats scaleAndBias) {
            return getScaledArray(self, VertexBuffer::texCoordsOf(unit), scaleAndBias);
        });

    Binder<TriangleStripArray>(natives).constructor<int32_t, Integers>().constructor<Integers, Integers>();

    Binder<TriangleStripArray>(natives, "IndexBuffer")
        .method("getIndexCount", [](TriangleStripArray& self) -> int32_t { return self.triangles->size(); })
        .method("getIndices", [](Vm& vm, TriangleStripArray& self, std::span<int32_t> indices) {
            requireLength(indices, self.triangles->size());
            std::ranges::copy(*self.triangles, indices.begin());
            chargeForCopying(vm, self.triangles->size());
        });
}

}  // namespace softkey::m3g
