#pragma once

#include "vm/native/native_table.h"

namespace softkey::midp {

void bindRms(vm::NativeTable& natives);

}  // namespace softkey::midp
