#pragma once

// The Nx layers of all of a phone's surfaces at once. The guest cannot tell what is done to them.

#include <functional>

namespace softkey::vm {
class Vm;
}

namespace softkey::midp {

// Brings the surfaces that are drawn on to this render scale. What they hold is at 1x until it is drawn again.
void setRenderScale(vm::Vm& vm, int factor);

// Sets the layers aside during the action, so that a checkpoint does not keep them.
void withoutLayers(vm::Vm& vm, const std::function<void()>& action);

}  // namespace softkey::midp
