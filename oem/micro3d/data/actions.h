#pragma once

#include <optional>
#include <vector>

#include "base/types.h"
#include "oem/micro3d/fixed_point.h"

namespace softkey::micro3d {

// A value that changes with the frame, in the file's units.
struct Track {
    struct Key {
        uint16_t frame;
        Vec3 value;
    };

    // It is linear between keys, and keeps the value of the first before them and of the last after them.
    Vec3 at(int32_t fixedFrame, const Vec3& ifEmpty) const;

    std::vector<Key> keys;
};

// How one bone moves from its place of rest.
struct Motion {
    Mat4 at(int32_t fixedFrame) const;

    // If there is one, the tracks are empty.
    std::optional<Mat4> constant;
    Track translation;
    Track scale;
    // Where the bone's z axis points.
    Track direction;
    // The angle about that axis, as x.
    Track roll;
};

struct Action {
    struct PatternKey {
        uint16_t frame;
        uint32_t mask;
    };

    // Gives nothing before the first key.
    std::optional<uint32_t> patternsAt(int32_t fixedFrame) const;

    uint16_t frameCount = 0;
    // One for each bone.
    std::vector<Motion> motions;
    std::vector<PatternKey> patternKeys;
};

// What an MTRA file holds.
struct Actions {
    static constexpr size_t kMaxMotions = 1 << 18;

    size_t bytes() const;

    int version = 5;
    std::vector<Action> list;
    // The part of the file that was read, which is what a state holds.
    Bytes file;
};

// Throws an EngineError that names the fault.
Actions readActions(ByteView file);

}  // namespace softkey::micro3d
