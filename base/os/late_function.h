#pragma once

// libcurl and FluidSynth bring some forty libraries with them, which would cost every process a third of its start and
// 9 MB, though few runs use them. So they are not linked, but loaded at the first call.

#include <atomic>

namespace softkey {

// The library stays loaded. Throws std::runtime_error if it or the function is absent.
void* loadFunction(const char* library, const char* name);

// It is called, and converts, as a pointer to the function would.
template <class Function>
class LateFunction {
public:
    constexpr LateFunction(const char* library, const char* name) noexcept : library_(library), name_(name) {}

    operator Function*() const {
        if (!address_) address_ = loadFunction(library_, name_);
        return reinterpret_cast<Function*>(address_.load());
    }

private:
    const char* library_;
    const char* name_;
    mutable std::atomic<void*> address_ = nullptr;
};

}  // namespace softkey

// Hides a C function, within the present namespace, behind one that loads it. The build names the library for the files
// of a part that is LOADED_LATE; see cmake/Optional.cmake.
// NOLINTBEGIN(bugprone-macro-parentheses)
#ifdef SOFTKEY_LATE_LIBRARY
#define SOFTKEY_LATE_FUNCTION(name)                    \
    inline const LateFunction<decltype(::name)> name { \
        SOFTKEY_LATE_LIBRARY, #name                    \
    }
#else
#define SOFTKEY_LATE_FUNCTION(name) using ::name
#endif
// NOLINTEND(bugprone-macro-parentheses)
