#include "gfx3d/opengl/context.h"

#include <epoxy/egl.h>

#include "gfx3d/gpu.h"

namespace softkey::gfx3d {
namespace {

bool hasClientExtension(const char* name) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
}

std::vector<EGLDeviceEXT> listDevices() {
    constexpr EGLint kMostDevices = 16;
    std::vector<EGLDeviceEXT> devices(kMostDevices);
    EGLint count = 0;
    if (!hasClientExtension("EGL_EXT_platform_device") || !eglQueryDevicesEXT(kMostDevices, devices.data(), &count))
        return {};
    devices.resize(count);
    return devices;
}

EGLDisplay surfacelessDisplay() {
    if (!hasClientExtension("EGL_MESA_platform_surfaceless")) return EGL_NO_DISPLAY;
    return eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
}

}  // namespace

struct Context::Handles {
    bool tryDisplay(EGLDisplay candidate);

    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;
};

Context::Context() : handles_(std::make_unique<Handles>()) {
    // Devices come in no set order, and one may be out of this user's reach.
    const auto tryDevice = [this](EGLDeviceEXT device) {
        return handles_->tryDisplay(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    };
    if (epoxy_has_egl() &&
        (handles_->tryDisplay(surfacelessDisplay()) || std::ranges::any_of(listDevices(), tryDevice)))
        return;
    throw GpuError("there is no OpenGL 3.3 or GLES 3.0 through EGL: install libegl1, libegl-mesa0 and libgl1-mesa-dri");
}

// The display is left initialised, since EGL gives the same one to everything in the process.
Context::~Context() {
    eglMakeCurrent(handles_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(handles_->display, handles_->context);
    eglReleaseThread();
}

bool Context::Handles::tryDisplay(EGLDisplay candidate) {
    constexpr EGLint kDesktop[] = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    constexpr EGLint kEmbedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (candidate == EGL_NO_DISPLAY || !eglInitialize(candidate, nullptr, nullptr)) return false;
    for (const EGLenum api : {EGL_OPENGL_API, EGL_OPENGL_ES_API}) {
        if (!eglBindAPI(api)) continue;
        context = eglCreateContext(candidate, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                   api == EGL_OPENGL_API ? kDesktop : kEmbedded);
        if (context == EGL_NO_CONTEXT) continue;
        display = candidate;
        if (eglMakeCurrent(candidate, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return true;
        eglDestroyContext(candidate, context);
    }
    return false;
}

}  // namespace softkey::gfx3d
