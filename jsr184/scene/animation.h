#pragma once

#include "jsr184/scene/keyframes.h"

namespace softkey::m3g {

class AnimationController final : public Concrete<AnimationController, Object3D, ObjectType::AnimationController> {
public:
    static constexpr const char* kTypeName = "m3g.AnimationController";

    void setActiveInterval(int32_t start, int32_t end);
    void setSpeed(float value, int32_t worldTime);
    void setPosition(float sequenceTime, int32_t worldTime);
    void setWeight(float value);

    double position(int32_t worldTime) const;
    bool isActive(int32_t worldTime) const;
    // How long it is until the controller next starts or stops; infinite if it never does.
    double timeToSwitch(int32_t worldTime) const;
    void serialize(Archive& archive) override;

    int32_t activeStart = 0;
    int32_t activeEnd = 0;
    float speed = 1;
    float weight = 1;
    double referencePosition = 0;
    int32_t referenceWorldTime = 0;
};

class AnimationTrack final : public Concrete<AnimationTrack, Object3D, ObjectType::AnimationTrack> {
public:
    static constexpr const char* kTypeName = "m3g.AnimationTrack";

    AnimationTrack() = default;
    AnimationTrack(KeyframeSequence& sequence, Property property);
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    KeyframeSequence* sequence = nullptr;
    AnimationController* controller = nullptr;
    Property property = Property::Alpha;

private:
    void traceReferences(Tracer& tracer) override { tracer(sequence, controller); }
};

// Which classes have which properties, and how an animated value is brought into each one's range.
bool hasProperty(const Object3D& object, Property property);
void setProperty(Object3D& object, Property property, std::span<const float> value);

}  // namespace softkey::m3g
