#include "gfx3d/phone_backends.h"

#include "vm/native/java_error.h"

namespace softkey::gfx3d {

Backends& startBackends(vm::Vm& vm, const char* category) {
    auto& backends = vm.service<Backends>();
    try {
        if (backends.for1x() == Backend::OpenGl) backends.gpu();
    } catch (const GpuError& error) {
        vm.log(vm::LogLevel::Error, category, error.what());
        throw vm::IllegalStateError(error.what());
    }
    return backends;
}

void logBackendProblem(vm::Vm& vm, const char* category) {
    if (const auto problem = vm.service<Backends>().takeProblem()) vm.log(vm::LogLevel::Info, category, *problem);
}

}  // namespace softkey::gfx3d
