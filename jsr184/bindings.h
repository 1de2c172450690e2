#pragma once

#include <cstdint>

namespace softkey::vm {
class NativeTable;
class Vm;
}  // namespace softkey::vm

namespace softkey::m3g {

// Binds javax.microedition.m3g. The host may provide a gfx3d::Backends to say who draws.
void bindM3g(vm::NativeTable& natives);

// How many times this phone has released a 3D target after drawing to it. It is guest state.
uint64_t frameCount(vm::Vm& vm);

}  // namespace softkey::m3g
