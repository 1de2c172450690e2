#include "jsr184/scene/animation.h"

#include <cmath>
#include <limits>

namespace softkey::m3g {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();

bool suits(Property property, int32_t components) {
    switch (property) {
        case Property::AmbientColor:
        case Property::Color:
        case Property::DiffuseColor:
        case Property::EmissiveColor:
        case Property::SpecularColor:
        case Property::Translation: return components == 3;
        case Property::Crop: return components == 2 || components == 4;
        case Property::MorphWeights: return true;
        case Property::Orientation: return components == 4;
        case Property::Scale: return components == 1 || components == 3;
        default: return components == 1;
    }
}

// Blends the tracks of each object, and keeps the time for which all of them stand still.
class Animator {
public:
    Animator(int32_t time, Work& work) : time_(time), work_(work) {}

    void animate(Object3D& object) {
        uint32_t done = 0;
        for (const AnimationTrack* track : object.tracks) {
            const uint32_t bit = 1U << (static_cast<int>(track->property) - static_cast<int>(Property::Alpha));
            if (done & bit) continue;
            done |= bit;
            sum_.clear();
            for (const AnimationTrack* each : object.tracks) {
                if (each->property == track->property && each->controller) add(*each->sequence, *each->controller);
            }
            if (!sum_.empty()) setProperty(object, track->property, sum_);
        }
    }

    double validity() const { return validity_; }

private:
    void add(KeyframeSequence& sequence, const AnimationController& controller) {
        validity_ = std::min(validity_, controller.timeToSwitch(time_));
        if (!controller.isActive(time_)) return;
        sample_.resize(sequence.components);
        sum_.resize(sequence.components);
        const double steady = sequence.sample(controller.position(time_), sample_, work_);
        if (controller.speed != 0)
            validity_ = std::min(validity_, controller.speed > 0 ? steady / controller.speed : 0);
        for (size_t i = 0; i < sum_.size(); ++i) sum_[i] += controller.weight * sample_[i];
    }

    int32_t time_;
    Work& work_;
    double validity_ = kForever;
    std::vector<float> sample_;
    std::vector<float> sum_;
};

}  // namespace

void AnimationController::setActiveInterval(int32_t start, int32_t end) {
    require(start <= end, "the interval ends before it starts");
    activeStart = start;
    activeEnd = end;
}

void AnimationController::setSpeed(float value, int32_t worldTime) {
    referencePosition = position(worldTime);
    referenceWorldTime = worldTime;
    speed = value;
}

void AnimationController::setPosition(float sequenceTime, int32_t worldTime) {
    referencePosition = sequenceTime;
    referenceWorldTime = worldTime;
}

void AnimationController::setWeight(float value) {
    require(!(value < 0), "the weight is negative");
    weight = value;
}

double AnimationController::position(int32_t worldTime) const {
    return referencePosition + speed * (static_cast<double>(worldTime) - referenceWorldTime);
}

bool AnimationController::isActive(int32_t worldTime) const {
    return weight > 0 && (activeStart == activeEnd || (worldTime >= activeStart && worldTime < activeEnd));
}

double AnimationController::timeToSwitch(int32_t worldTime) const {
    if (weight == 0 || activeStart == activeEnd || worldTime >= activeEnd) return kForever;
    return static_cast<double>(worldTime < activeStart ? activeStart : activeEnd) - worldTime;
}

AnimationTrack::AnimationTrack(KeyframeSequence& sequence, Property property)
    : sequence(&sequence), property(oneOf(property, Property::Alpha, Property::Visibility, "property to animate")) {
    require(suits(property, sequence.components), "the keyframes have the wrong size for the property");
}

void Object3D::checkTrack(const AnimationTrack& track, std::span<AnimationTrack* const> others) const {
    require(hasProperty(*this, track.property), "the object does not have the track's property");
    for (const AnimationTrack* other : others) {
        require(other != &track, "the track has been added already");
        require(other->property != track.property || other->sequence->components == track.sequence->components,
                "the property has a track with keyframes of another size");
    }
    requireWithinLimit(others.size() < kMaxTracksPerObject, "an object may have 1024 animation tracks");
}

void Object3D::addTrack(AnimationTrack& track) {
    checkTrack(track, tracks);
    tracks.push_back(&track);
}

void Object3D::removeTrack(AnimationTrack* track) {
    std::erase(tracks, track);
}

int32_t Object3D::animate(int32_t time, Work& work) {
    Animator animator(time, work);
    walk(work, [&](Object3D& object) {
        animator.animate(object);
        return true;
    });
    return roundToInt(std::floor(animator.validity()));
}

}  // namespace softkey::m3g
