#pragma once

namespace softkey::vm {

class NativeTable;

// Binds the natives of this module's Java classes: the VM's own and the CLDC library's.
void bindVm(NativeTable& natives);

}  // namespace softkey::vm
