#pragma once

#include <stdexcept>

#include "base/archive/archive.h"
#include "tests/support/bare_vm.h"

namespace softkey::fuzz {

// Runs the guest up to `end`, then again from a checkpoint on the way, and again from a state. All three must agree.
inline void runAndRerun(testing::BareVm& guest, Time end) {
    const auto outcomeOf = [end](vm::Vm& vm) {
        vm.runUntil(end);
        return std::pair(vm.now(), vm.dumpThreads());
    };
    guest.vm.runUntil(end / 8);
    const auto snapshot = guest.vm.checkpoint();
    const Bytes state = Archive::save([&](Archive& archive) { guest.vm.serialize(archive); });
    const auto expected = outcomeOf(guest.vm);

    guest.vm.restore(*snapshot);
    if (outcomeOf(guest.vm) != expected) throw std::logic_error("the run differs after a restore");

    testing::BareVm loaded(guest.options);
    loaded.classes = guest.classes;
    Archive::load(state, [&](Archive& archive) { loaded.vm.serialize(archive); });
    if (outcomeOf(loaded.vm) != expected) throw std::logic_error("the run differs after loading a state");
}

}  // namespace softkey::fuzz
