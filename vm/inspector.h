#pragma once

#include "vm/vm.h"

namespace softkey::vm {

class Profile;
class Reflection;

// A look into a Vm that cannot change the run, for reports, testers and debuggers. Use it between slices.
// Vm says what each figure means.
class Inspector {
public:
    explicit Inspector(Vm& vm) : vm_(vm) {}

    Time now() const { return vm_.now(); }
    Time nextWake() const { return vm_.nextWake(); }
    std::string dumpThreads() const { return vm_.dumpThreads(); }
    const Incidents& incidents() const { return vm_.incidents(); }
    uint64_t codeReached() const { return vm_.codeReached(); }
    // The time in which no thread ran, or one only yielded or read the clock. A restore leaves it alone.
    Time idleTime() const;
    // In the latest turn. It is less than usual while loading is hurried.
    Time bytecodeCost() const;
    // Its classes, objects and threads; see vm/reflection.h.
    Reflection reflect() const;
    // From now on the time that its threads take is added to this profile. Null ends that.
    void profileInto(const std::shared_ptr<Profile>& profile) const;

private:
    Vm& vm_;
};

}  // namespace softkey::vm
