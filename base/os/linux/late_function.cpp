#include "base/os/late_function.h"

#include <dlfcn.h>

#include <stdexcept>

namespace softkey {

void* loadFunction(const char* library, const char* name) {
    void* const handle = dlopen(library, RTLD_LAZY);
    void* const function = handle ? dlsym(handle, name) : nullptr;
    if (!function) throw std::runtime_error(dlerror());
    return function;
}

}  // namespace softkey
