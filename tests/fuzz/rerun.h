#pragma once

#include <stdexcept>

#include "vm/vm.h"

namespace softkey::fuzz {

// Runs the VM up to `end`, and then again from a checkpoint on the way. The two must agree.
inline void runAndRerun(vm::Vm& vm, Time end) {
    vm.runUntil(end / 8);
    const auto snapshot = vm.checkpoint();
    vm.runUntil(end);
    const Time firstEnding = vm.now();
    const std::string firstThreads = vm.dumpThreads();
    vm.restore(*snapshot);
    vm.runUntil(end);
    if (vm.now() != firstEnding || vm.dumpThreads() != firstThreads) {
        throw std::logic_error("the run differs after a restore");
    }
}

}  // namespace softkey::fuzz
