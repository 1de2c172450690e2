#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/animation.h"

namespace softkey::m3g {
namespace {

int32_t getReferences(Vm& vm, Object3D& self, std::optional<std::span<Ref>> array) {
    std::vector<Object3D*> references;
    self.listReferences(references);
    chargeForElements(vm, references.size());
    if (array) {
        requireLength(*array, references.size());
        std::ranges::transform(references, array->begin(), [&](Object3D* object) { return vm.peerOf(*object); });
    }
    return static_cast<int32_t>(references.size());
}

void bindObject3D(vm::NativeTable& natives) {
    Binder<Object3D>(natives, "Object3D")
        .field<&Object3D::userId>("getUserID", "setUserID")
        .field<&Object3D::userObject>("getUserObject", "setUserObject")
        .method<&Object3D::addTrack>("addAnimationTrack")
        .method<&Object3D::removeTrack>("removeAnimationTrack")
        .method("getAnimationTrack", [](Object3D& self, int32_t index) { return itemAt(self.tracks, index); })
        .method("getAnimationTrackCount", [](Object3D& self) -> int32_t { return self.tracks.size(); })
        .method<&getReferences>("listReferences")
        .method("animate", [](Vm& vm, Object3D& self, int32_t time) { return self.animate(time, Meter(vm).work()); })
        .method("find", [](Vm& vm, Object3D& self, int32_t id) { return self.find(id, Meter(vm).work()); })
        .method("duplicate", [](Vm& vm, Object3D& self) { return &self.duplicate(vm.nativeHeap(), Meter(vm).work()); });
}

}  // namespace

void bindAnimation(vm::NativeTable& natives) {
    bindObject3D(natives);

    using Controller = AnimationController;
    Binder<Controller>(natives)
        .constructor()
        .method<&Controller::setActiveInterval>("setActiveInterval")
        .getter<&Controller::activeStart>("getActiveIntervalStart")
        .getter<&Controller::activeEnd>("getActiveIntervalEnd")
        .field<&Controller::speed, &Controller::setSpeed>("getSpeed", "setSpeed")
        .field<&Controller::weight, &Controller::setWeight>("getWeight", "setWeight")
        .method<&Controller::setPosition>("setPosition")
        .method("getPosition", [](Controller& self, int32_t time) -> float { return self.position(time); })
        .getter<&Controller::referenceWorldTime>("getRefWorldTime");

    Binder<AnimationTrack>(natives)
        .constructor<KeyframeSequence&, Property>()
        .field<&AnimationTrack::controller>("getController", "setController")
        .getter<&AnimationTrack::sequence>("getKeyframeSequence")
        .getter<&AnimationTrack::property>("getTargetProperty");

    using Sequence = KeyframeSequence;
    Binder<Sequence>(natives)
        .constructor<int32_t, int32_t, Sequence::Interpolation>()
        .getter<&Sequence::components>("getComponentCount")
        .getter<&Sequence::interpolation>("getInterpolationType")
        .method<&Sequence::keyframeCount>("getKeyframeCount")
        .field<&Sequence::duration, &Sequence::setDuration>("getDuration", "setDuration")
        .field<&Sequence::repeat, &Sequence::setRepeat>("getRepeatMode", "setRepeatMode")
        .method<&Sequence::setValidRange>("setValidRange")
        .getter<&Sequence::validFirst>("getValidRangeFirst")
        .getter<&Sequence::validLast>("getValidRangeLast")
        .method("setKeyframe",
                [](Vm& vm, Sequence& self, int32_t index, int32_t time, Floats value) {
                    self.setKeyframe(index, time, value);
                    chargeForCopying(vm, self.components);
                })
        .method("getKeyframe", [](Vm& vm, Sequence& self, int32_t index, OptionalFloats value) {
            const int32_t time = self.timeAt(index);
            if (value) {
                requireLength(*value, self.components);
                std::ranges::copy(self.valueAt(index), value->begin());
                chargeForCopying(vm, self.components);
            }
            return time;
        });
}

}  // namespace softkey::m3g
