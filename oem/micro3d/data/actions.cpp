#include "oem/micro3d/data/actions.h"

#include <algorithm>

namespace softkey::micro3d {
namespace {

// The keys must be in order.
template <class Key>
auto firstKeyAfter(const std::vector<Key>& keys, int32_t fixedFrame) {
    return std::ranges::upper_bound(keys, std::max(fixedFrame, 0) / kOneFrame, {}, &Key::frame);
}

// The shortest rotation that takes the z axis to a unit vector.
Mat3 rotationTowards(const Vec3& direction) {
    const float x = direction.x;
    const float y = direction.y;
    const float z = direction.z;
    if (x * x + y * y == 0) return z < 0 ? Mat3(1, 0, 0, 0, -1, 0, 0, 0, -1) : Mat3(1);
    const float q = (1 - z) / (x * x + y * y);
    return {Vec3(z + q * y * y, -q * x * y, -x), Vec3(-q * x * y, z + q * x * x, -y), direction};
}

}  // namespace

Vec3 Track::at(int32_t fixedFrame, const Vec3& ifEmpty) const {
    if (keys.empty()) return ifEmpty;
    const auto next = firstKeyAfter(keys, fixedFrame);
    if (next == keys.begin()) return next->value;
    const Key& last = next[-1];
    if (next == keys.end()) return last.value;
    const float elapsed = static_cast<float>(std::max(fixedFrame, 0) - last.frame * kOneFrame) / kOneFrame;
    return last.value + (next->value - last.value) * (elapsed / static_cast<float>(next->frame - last.frame));
}

Mat4 Motion::at(int32_t fixedFrame) const {
    if (constant) return *constant;
    const Vec2 turn = directionAt(roll.at(fixedFrame, Vec3(0)).x);
    const Vec3 size = scale.at(fixedFrame, Vec3(kOne)) / float{kOne};
    const Mat3 rolledAndScaled(Vec3(turn, 0) * size.x, Vec3(-turn.y, turn.x, 0) * size.y, Vec3(0, 0, size.z));
    Mat4 result(rotationTowards(unitOf(direction.at(fixedFrame, Vec3(0)))) * rolledAndScaled);
    result[3] = Vec4(translation.at(fixedFrame, Vec3(0)), 1);
    return result;
}

std::optional<uint32_t> Action::patternsAt(int32_t fixedFrame) const {
    const auto next = firstKeyAfter(patternKeys, fixedFrame);
    return next == patternKeys.begin() ? std::nullopt : std::optional(next[-1].mask);
}

size_t Actions::bytes() const {
    size_t total = list.size() * sizeof(Action);
    for (const Action& action : list) {
        total += action.motions.size() * sizeof(Motion) + action.patternKeys.size() * sizeof(Action::PatternKey);
        for (const Motion& motion : action.motions) {
            for (const Track* track : {&motion.translation, &motion.scale, &motion.direction, &motion.roll}) {
                total += track->keys.size() * sizeof(Track::Key);
            }
        }
    }
    return total;
}

}  // namespace softkey::micro3d
