#include <algorithm>

#include "oem/micro3d/data/actions.h"
#include "oem/micro3d/data/field_reader.h"

namespace softkey::micro3d {
namespace {

enum class MotionKind : uint8_t { Constant, Still, Scaled, Placed, Rolled, Pointed, Moved };

Vec3 readVector(FieldReader& in) {
    return in.vector();
}

Vec3 readAngle(FieldReader& in) {
    return {in.s16(), 0, 0};
}

Track readTrack(FieldReader& in, Vec3 (*readValue)(FieldReader&)) {
    Track track;
    for (int left = in.u16(); left > 0; --left) track.keys.push_back({in.u16(), readValue(in)});
    requireOfFile(!track.keys.empty(), "a track has no keys");
    std::ranges::stable_sort(track.keys, {}, &Track::Key::frame);
    return track;
}

Motion readMotion(FieldReader& in) {
    const auto vectors = [&] { return readTrack(in, readVector); };
    const auto angles = [&] { return readTrack(in, readAngle); };
    const auto always = [](const Vec3& value) { return Track{{{0, value}}}; };
    // A braced list is evaluated from left to right.
    switch (static_cast<MotionKind>(in.u8())) {
        case MotionKind::Constant: return {.constant = in.matrix()};
        case MotionKind::Still: return {};
        case MotionKind::Scaled:
            return {.translation = vectors(), .scale = vectors(), .direction = vectors(), .roll = angles()};
        case MotionKind::Placed:
            return {.translation = always(in.vector()), .direction = vectors(), .roll = always(readAngle(in))};
        case MotionKind::Rolled: return {.direction = vectors(), .roll = angles()};
        case MotionKind::Pointed: return {.direction = vectors()};
        case MotionKind::Moved: return {.translation = vectors(), .direction = vectors(), .roll = angles()};
    }
    throw EngineError("a bone has an unknown kind of motion");
}

}  // namespace

Actions readActions(ByteView file) {
    FieldReader in(file);
    Actions actions{in.version("MTRA")};
    const size_t actionCount = in.u16();
    const size_t boneCount = in.u16();
    requireOfFile(actionCount * boneCount <= Actions::kMaxMotions, "its actions times its bones are over 262144");
    // These only help a reader to set memory aside.
    constexpr int kHintWords = 10;
    for (int i = 0; i < kHintWords; ++i) in.u16();

    while (actions.list.size() < actionCount) {
        Action action{in.u16()};
        while (action.motions.size() < boneCount) action.motions.push_back(readMotion(in));
        for (int left = actions.version == 5 ? in.u16() : 0; left > 0; --left) {
            action.patternKeys.push_back({in.u16(), in.u32()});
        }
        std::ranges::stable_sort(action.patternKeys, {}, &Action::PatternKey::frame);
        actions.list.push_back(std::move(action));
    }
    actions.file = in.bytesRead();
    return actions;
}

}  // namespace softkey::micro3d
