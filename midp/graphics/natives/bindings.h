#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::midp {

// Binds Graphics, Image, Font, the game package and the vendors' graphics.
void bindGraphics(vm::NativeTable& natives);

}  // namespace softkey::midp
