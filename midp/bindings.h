#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::midp {

// Binds the natives of this module's Java classes.
void bindMidp(vm::NativeTable& natives);

}  // namespace softkey::midp
