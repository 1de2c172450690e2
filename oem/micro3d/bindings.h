#pragma once

#include <cstdint>

namespace softkey::vm {
class NativeTable;
class Vm;
}  // namespace softkey::vm

namespace softkey::micro3d {

// Binds com.mascotcapsule.micro3d.v3. The host may provide a gfx3d::Backends to say who draws.
void bindMicro3d(vm::NativeTable& natives);

// How many times this phone has released a target after drawing to it. It is guest state.
uint64_t frameCount(vm::Vm& vm);

}  // namespace softkey::micro3d
