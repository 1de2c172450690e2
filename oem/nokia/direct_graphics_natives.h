#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::nokia {

void bindDirectGraphics(vm::NativeTable& natives);

}  // namespace softkey::nokia
