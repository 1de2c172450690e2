#include "vm/inspector.h"

#include "vm/reflection.h"
#include "vm/runtime/machine.h"
#include "vm/runtime/sampler.h"

namespace softkey::vm {

Time Inspector::idleTime() const {
    return vm_.machine().idleTime;
}

Time Inspector::bytecodeCost() const {
    return vm_.machine().state.scheduler.clock.bytecodeCost();
}

Reflection Inspector::reflect() const {
    return Reflection(vm_.machine());
}

void Inspector::profileInto(const std::shared_ptr<Profile>& profile) const {
    Machine& machine = vm_.machine();
    if (machine.sampler && machine.sampler->profile() == profile) return;
    machine.sampler = profile ? std::make_shared<Sampler>(machine, profile) : nullptr;
}

}  // namespace softkey::vm
