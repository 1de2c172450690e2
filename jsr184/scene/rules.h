#pragma once

// The limits of this implementation, and the checks behind the API's exceptions.

#include <cstddef>
#include <cstdint>
#include <string>

#include "gfx3d/commands.h"
#include "vm/native/java_error.h"

namespace softkey::m3g {

using gfx3d::kMaxLights;
using gfx3d::kTextureUnits;
inline constexpr int kMaxBonesPerVertex = 4;
inline constexpr int kMaxVertices = 65535;
inline constexpr int kMaxTextureSide = 2048;
inline constexpr int kMaxSpriteCrop = 2048;
inline constexpr int kMaxViewportSide = 2048;
inline constexpr int kMaxImageSide = 8192;
inline constexpr int kMaxSceneDepth = 512;
inline constexpr int kMaxTracksPerObject = 1024;
// The vertices of all the ranges given to one SkinnedMesh.
inline constexpr size_t kMaxSkinLinks = size_t{1} << 20;
// Vertices, triangles and keyframe values that one call may go through; and likewise objects.
inline constexpr uint64_t kMaxWorkPerCall = uint64_t{1} << 24;
// How many times over one render call may fill its viewport.
inline constexpr float kMaxCoveragePerCall = 8192;

inline void require(bool condition, const char* fault) {
    if (!condition) throw vm::IllegalArgumentError(fault);
}

inline void requireState(bool condition, const char* fault) {
    if (!condition) throw vm::IllegalStateError(fault);
}

inline void requireInRange(bool condition, const char* fault) {
    if (!condition) throw vm::IndexError(fault);
}

inline void requireWithinLimit(bool condition, const char* fault) {
    if (!condition) throw vm::OutOfMemoryError(fault);
}

template <class Array>
void requireLength(const Array& array, uint64_t length) {
    if (array.size() < length)
        throw vm::IllegalArgumentError("the array needs " + std::to_string(length) + " elements");
}

// For enumerations whose values are consecutive.
template <class Enum>
Enum oneOf(Enum value, Enum first, Enum last, const char* what) {
    if (value >= first && value <= last) return value;
    throw vm::IllegalArgumentError(std::to_string(static_cast<int32_t>(value)) + " is not a " + what);
}

template <class Items>
auto& itemAt(Items& items, int32_t index) {
    if (index < 0 || static_cast<size_t>(index) >= items.size()) throw vm::IndexError(std::to_string(index));
    return items[index];
}

// What an operation went through, from which its cost in virtual time follows.
struct Work {
    uint64_t objects = 0;
    uint64_t draws = 0;
    uint64_t elements = 0;
    uint64_t pixels = 0;
    // An upper bound, so each costs little.
    uint64_t fragments = 0;

    // Shared arrays and deep branches let a small scene ask for almost unbounded work, so one call is capped.
    void addObjects(uint64_t count) {
        objects += count;
        requireWithinLimit(objects <= kMaxWorkPerCall, "one call may visit 16 million objects");
    }
    void addElements(uint64_t count) {
        elements += count;
        requireWithinLimit(elements <= kMaxWorkPerCall, "one call may process 16 million vertices and triangles");
    }
};

}  // namespace softkey::m3g
