#pragma once

namespace softkey::vm {
class NativeTable;
}

namespace softkey::bluetooth {

// A VM that was not given to Network::addPhone has its Bluetooth switched off.
void bindBluetooth(vm::NativeTable& natives);

}  // namespace softkey::bluetooth
