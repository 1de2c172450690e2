#pragma once

#include "vm/native/native_table.h"

namespace softkey::vm::cldc {

inline void chargeForCharacters(Vm& vm, size_t count) {
    vm.charge(Time{2} * static_cast<int64_t>(count));
}

void bindStrings(NativeTable& natives);
void bindNumbers(NativeTable& natives);
void bindMath(NativeTable& natives);
void bindEncodings(NativeTable& natives);
void bindDataStreams(NativeTable& natives);

}  // namespace softkey::vm::cldc
