#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::oem {

// Binds the natives of every maker's own APIs.
void bindOem(vm::NativeTable& natives);

}  // namespace softkey::oem
