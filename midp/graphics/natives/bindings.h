#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::midp {

// Binds Graphics, Image, Font and the game package.
void bindGraphics(vm::NativeTable& natives);

}  // namespace softkey::midp
