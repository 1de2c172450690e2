#pragma once

// Short ways to build the scenes that the tests need.

#include <doctest/doctest.h>

#include "jsr184/scene/animation.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {

using Interpolation = KeyframeSequence::Interpolation;
using Format = Image2D::Format;

inline bool isNear(Vec3 actual, Vec3 expected) {
    return glm::distance(actual, expected) < 1e-4F;
}

inline Mat4 moved(float x, float y, float z) {
    return scaleThenMove(Vec3(1), {x, y, z});
}

struct SceneKit {
    struct Keyframe {
        int32_t time;
        std::vector<float> value;
    };

    template <class T, class... Arguments>
    T& make(Arguments&&... arguments) {
        return heap.make<T>(std::forward<Arguments>(arguments)...);
    }

    template <class T>
    T& addTo(Group& parent) {
        T& child = make<T>();
        parent.addChild(child);
        return child;
    }

    VertexArray& shorts(int components, const std::vector<int16_t>& values) {
        auto& array = make<VertexArray>(values.size() / components, components, 2);
        array.set<int16_t>(0, array.vertexCount(), values);
        return array;
    }

    VertexArray& bytes(int components, const std::vector<int>& values) {
        auto& array = make<VertexArray>(values.size() / components, components, 1);
        array.set<int8_t>(0, array.vertexCount(), std::vector<int8_t>(values.begin(), values.end()));
        return array;
    }

    // From -1 to 1 and facing +z: top left, bottom left, top right, bottom right. Texture coordinates run 0 to 1.
    VertexBuffer& square(Color color = 0xFFFFFFFF) {
        auto& buffer = make<VertexBuffer>();
        buffer.setPositions(&shorts(3, {-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0}), 1);
        buffer.setNormals(&shorts(3, {0, 0, 32767, 0, 0, 32767, 0, 0, 32767, 0, 0, 32767}));
        for (int unit = 0; unit < kTextureUnits; ++unit)
            buffer.setTexCoords(unit, &bytes(2, {0, 0, 0, 1, 1, 0, 1, 1}), 1);
        buffer.defaultColor = color;
        return buffer;
    }

    std::vector<Submesh> oneSubmesh() { return {{&make<TriangleStripArray>(0, std::array{4}), &make<Appearance>()}}; }
    Mesh& squareMesh(Color color = 0xFFFFFFFF) { return make<Mesh>(square(color), oneSubmesh()); }
    static Appearance& lookOf(Mesh& mesh) { return *mesh.submeshes[0].appearance; }

    Image2D& image(Format format, int width, int height, const Bytes& pixels) {
        return make<Image2D>(format, width, height, pixels);
    }
    // Red and green above blue and white.
    Image2D& fourColors() { return image(Format::Rgb, 2, 2, {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255}); }

    KeyframeSequence& sequence(Interpolation interpolation, int32_t duration, const std::vector<Keyframe>& keyframes) {
        auto& result = make<KeyframeSequence>(keyframes.size(), keyframes[0].value.size(), interpolation);
        for (size_t i = 0; i < keyframes.size(); ++i) result.setKeyframe(i, keyframes[i].time, keyframes[i].value);
        result.setDuration(duration);
        return result;
    }

    AnimationController& drive(Object3D& target, Property property, KeyframeSequence& keyframes) {
        auto& track = make<AnimationTrack>(keyframes, property);
        track.controller = &make<AnimationController>();
        target.addTrack(track);
        return *track.controller;
    }

    Heap heap;
    Work work;
};

}  // namespace softkey::m3g
