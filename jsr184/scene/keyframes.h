#pragma once

#include "jsr184/scene/object.h"

namespace softkey::m3g {

class KeyframeSequence final : public Concrete<KeyframeSequence, Object3D, ObjectType::KeyframeSequence> {
public:
    static constexpr const char* kTypeName = "m3g.KeyframeSequence";

    enum class Interpolation : int32_t { Linear = 176, Slerp, Spline, Squad, Step };
    enum class Repeat : int32_t { Constant = 192, Loop };

    KeyframeSequence() = default;
    KeyframeSequence(int32_t keyframes, int32_t components, Interpolation interpolation);

    void setKeyframe(int32_t index, int32_t time, std::span<const float> value);
    void setValidRange(int32_t first, int32_t last);
    void setDuration(int32_t value);
    void setRepeat(Repeat value);

    int32_t keyframeCount() const { return static_cast<int32_t>(keys_->times.size()); }
    int32_t timeAt(int32_t index) const { return itemAt(keys_->times, index); }
    std::span<const float> valueAt(int32_t index) const;

    // Interpolates `components` values, and returns for how much later they stay the same.
    double sample(double time, std::span<float> value, Work& work);

    size_t extraBytes() const override;
    void serialize(Archive& archive) override;

    int32_t components = 0;
    Interpolation interpolation = Interpolation::Linear;
    Repeat repeat = Repeat::Constant;
    int32_t duration = 0;
    int32_t validFirst = 0;
    int32_t validLast = 0;

private:
    struct Keys {
        std::vector<int32_t> times;
        std::vector<float> values;
    };
    struct Key {
        double time;
        std::span<const float> value;
    };

    // Gives the number of values.
    uint64_t checkShape(int32_t keyframes) const;
    bool holdsQuaternions() const;
    int32_t validCount() const;
    // Counts from the start of the valid range. Beyond its ends a loop goes on, and a constant sequence stands still.
    Key validKey(int32_t position) const;
    void validate(Work& work);
    void interpolate(int32_t position, double time, std::span<float> value) const;

    Shared<Keys> keys_;
    bool validated_ = false;
};

}  // namespace softkey::m3g
