#pragma once

#include "vm/vm.h"

namespace softkey::vm {

// The price of a native call covers the conversion of ordinary strings to and from UTF-8, but not of any that fit the
// heap.
inline void chargeIfLong(Vm& vm, size_t length) {
    constexpr size_t kLongestFreeText = 512;
    if (length > kLongestFreeText) vm.charge(Time{2} * static_cast<int64_t>(length));
}

}  // namespace softkey::vm
