#pragma once

#include "vm/native/native_table.h"

namespace softkey::vm {

void bindClass(NativeTable& natives);
void bindThread(NativeTable& natives);
void bindSystem(NativeTable& natives);

}  // namespace softkey::vm
