#pragma once

#include <cstdint>

namespace softkey::vm {
class NativeTable;
class Vm;
}  // namespace softkey::vm

namespace softkey::m3g {

// Binds javax.microedition.m3g. OpenGL starts when a phone first draws in 3D, on a surfaceless EGL context of its own
// that all the phones of a thread share. A caller with another context must make that current again before using it.
void bindM3g(vm::NativeTable& natives);

// How many times this phone has released a 3D target after drawing to it. It is guest state.
uint64_t frameCount(vm::Vm& vm);

}  // namespace softkey::m3g
