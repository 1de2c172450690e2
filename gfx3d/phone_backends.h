#pragma once

// What each 3D API does with its phone's back ends. `category` names the API in the log.

#include "gfx3d/backends.h"
#include "vm/vm.h"

namespace softkey::gfx3d {

// OpenGL starts here if it is to draw the 1x picture, so that a game that cannot have it gets an exception.
Backends& startBackends(vm::Vm& vm, const char* category);

// Says once why the layer is not drawn with OpenGL, if it is not.
void logBackendProblem(vm::Vm& vm, const char* category);

}  // namespace softkey::gfx3d
