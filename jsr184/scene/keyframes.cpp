#include "jsr184/scene/keyframes.h"

#include <cmath>
#include <limits>

#include "base/strict_math.h"

namespace softkey::m3g {
namespace {

using WideQuat = glm::dquat;

WideQuat toQuat(std::span<const float> value) {
    return {value[3], value[0], value[1], value[2]};
}

void storeQuat(const WideQuat& quaternion, std::span<float> value) {
    std::ranges::copy(std::array{quaternion.x, quaternion.y, quaternion.z, quaternion.w}, value.begin());
}

// Unlike glm::slerp, it does not choose the shorter way round: the specification forbids that.
WideQuat slerpAsGiven(double s, const WideQuat& from, const WideQuat& to) {
    const double angle = strict::acos(std::clamp(glm::dot(from, to), -1.0, 1.0));
    const double sine = strict::sin(angle);
    if (sine < 1e-6) return angle < 1 ? from * (1 - s) + to * s : from;
    return (from * strict::sin((1 - s) * angle) + to * strict::sin(s * angle)) / sine;
}

// log(from^-1 to)
glm::dvec3 logDifference(const WideQuat& from, const WideQuat& to) {
    const WideQuat difference = glm::conjugate(from) * to;
    const glm::dvec3 axis(difference.x, difference.y, difference.z);
    const double sine = glm::length(axis);
    return sine < 1e-9 ? glm::dvec3(0) : axis * (strict::atan2(sine, difference.w) / sine);
}

WideQuat exponential(const glm::dvec3& vector) {
    const double angle = glm::length(vector);
    return {strict::cos(angle), angle < 1e-9 ? vector : vector * (strict::sin(angle) / angle)};
}

}  // namespace

KeyframeSequence::KeyframeSequence(int32_t keyframes, int32_t components, Interpolation interpolation)
    : components(components),
      interpolation(oneOf(interpolation, Interpolation::Linear, Interpolation::Step, "kind of interpolation")) {
    const uint64_t values = checkShape(keyframes);
    keys_.edit() = {std::vector<int32_t>(keyframes), std::vector<float>(values)};
    validLast = keyframes - 1;
}

uint64_t KeyframeSequence::checkShape(int32_t keyframes) const {
    require(keyframes >= 1 && components >= 1, "a sequence needs a keyframe and a component");
    require(components == 4 || !holdsQuaternions(), "SLERP and SQUAD need four components");
    const uint64_t values = static_cast<uint64_t>(keyframes) * components;
    requireWithinLimit(values <= kMaxWorkPerCall, "a sequence may hold 16 million values");
    return values;
}

bool KeyframeSequence::holdsQuaternions() const {
    return interpolation == Interpolation::Slerp || interpolation == Interpolation::Squad;
}

void KeyframeSequence::setKeyframe(int32_t index, int32_t time, std::span<const float> value) {
    requireInRange(index >= 0 && index < keyframeCount(), "no such keyframe");
    requireLength(value, components);
    require(time >= 0, "a keyframe's time is negative");
    Keys& keys = keys_.edit();
    keys.times[index] = time;
    const auto stored = std::span(keys.values).subspan(static_cast<size_t>(index) * components, components);
    std::ranges::copy(value.first(components), stored.begin());
    if (holdsQuaternions()) storeQuat(glm::normalize(toQuat(value)), stored);
    validated_ = false;
}

std::span<const float> KeyframeSequence::valueAt(int32_t index) const {
    return std::span(keys_->values).subspan(static_cast<size_t>(index) * components, components);
}

void KeyframeSequence::setValidRange(int32_t first, int32_t last) {
    requireInRange(std::min(first, last) >= 0 && std::max(first, last) < keyframeCount(), "no such keyframe");
    validFirst = first;
    validLast = last;
    validated_ = false;
}

void KeyframeSequence::setDuration(int32_t value) {
    require(value > 0, "the duration is not positive");
    duration = value;
    validated_ = false;
}

void KeyframeSequence::setRepeat(Repeat value) {
    repeat = oneOf(value, Repeat::Constant, Repeat::Loop, "repeat mode");
}

size_t KeyframeSequence::extraBytes() const {
    return Object3D::extraBytes() + (keys_->times.size() + keys_->values.size()) * sizeof(float);
}

int32_t KeyframeSequence::validCount() const {
    return validLast - validFirst + 1 + (validLast < validFirst ? keyframeCount() : 0);
}

KeyframeSequence::Key KeyframeSequence::validKey(int32_t position) const {
    const int32_t count = validCount();
    double shift = 0;
    if (repeat == Repeat::Constant) position = std::clamp(position, 0, count - 1);
    for (; position < 0; position += count) shift -= duration;
    for (; position >= count; position -= count) shift += duration;
    int32_t index = validFirst + position;
    if (index >= keyframeCount()) index -= keyframeCount();
    return {keys_->times[index] + shift, valueAt(index)};
}

void KeyframeSequence::validate(Work& work) {
    if (validated_) return;
    work.addElements(validCount());
    requireState(duration > 0, "a keyframe sequence has no duration");
    for (int32_t position = 1; position < validCount(); ++position) {
        requireState(validKey(position - 1).time <= validKey(position).time, "keyframes are out of order");
    }
    requireState(timeAt(validLast) <= duration, "a keyframe lies beyond its sequence's duration");
    validated_ = true;
}

double KeyframeSequence::sample(double time, std::span<float> value, Work& work) {
    validate(work);
    work.addElements(components);
    if (!std::isfinite(time)) time = 0;
    if (repeat == Repeat::Loop) time = std::fmod(std::fmod(time, duration) + duration, duration);

    // Finds the last key at or before the time; -1 if there is none.
    int32_t position = -1;
    for (int32_t after = validCount(); after - position > 1;) {
        const int32_t middle = (position + after) / 2;
        (validKey(middle).time <= time ? position : after) = middle;
    }
    const bool constant = repeat == Repeat::Constant;
    const bool finished = constant && position == validCount() - 1;
    if (finished || (constant && position < 0) || interpolation == Interpolation::Step) {
        std::ranges::copy(validKey(position).value, value.begin());
        return finished ? std::numeric_limits<double>::infinity() : validKey(position + 1).time - time;
    }
    interpolate(position, time, value);
    return 0;
}

void KeyframeSequence::interpolate(int32_t position, double time, std::span<float> value) const {
    const Key from = validKey(position);
    const Key to = validKey(position + 1);
    const double span = to.time - from.time;
    const double s = (time - from.time) / span;
    if (interpolation == Interpolation::Linear) {
        for (int32_t i = 0; i < components; ++i) value[i] = (1 - s) * from.value[i] + s * to.value[i];
        return;
    }
    if (interpolation == Interpolation::Slerp) {
        storeQuat(slerpAsGiven(s, toQuat(from.value), toQuat(to.value)), value);
        return;
    }

    const Key before = validKey(position - 1);
    const Key after = validKey(position + 2);
    // The tangents allow for uneven spacing, and are flat at the ends of a constant sequence.
    const bool loops = repeat == Repeat::Loop;
    const double leaving = loops || position > 0 ? span / (to.time - before.time) : 0;
    const double arriving = loops || position + 2 < validCount() ? span / (after.time - from.time) : 0;
    if (interpolation == Interpolation::Spline) {
        const double blend = s * s * (3 - 2 * s);
        for (int32_t i = 0; i < components; ++i) {
            value[i] = (1 - blend) * from.value[i] + blend * to.value[i] +
                       s * (s - 1) * (s - 1) * leaving * (to.value[i] - before.value[i]) +
                       s * s * (s - 1) * arriving * (after.value[i] - from.value[i]);
        }
        return;
    }
    const WideQuat start = toQuat(from.value);
    const WideQuat end = toQuat(to.value);
    const glm::dvec3 step = logDifference(start, end);
    const glm::dvec3 startTangent = (logDifference(toQuat(before.value), start) + step) * leaving;
    const glm::dvec3 endTangent = (step + logDifference(end, toQuat(after.value))) * arriving;
    const WideQuat a = start * exponential((startTangent - step) / 2.0);
    const WideQuat b = end * exponential((step - endTangent) / 2.0);
    storeQuat(slerpAsGiven(2 * s * (1 - s), slerpAsGiven(s, start, end), slerpAsGiven(s, a, b)), value);
}

}  // namespace softkey::m3g
