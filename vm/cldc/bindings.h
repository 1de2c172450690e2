#pragma once

#include "vm/native/native_table.h"

namespace softkey::vm {

// The natives of strings, numbers, Math, encodings and data streams.
void bindCldc(NativeTable& natives);

}  // namespace softkey::vm
