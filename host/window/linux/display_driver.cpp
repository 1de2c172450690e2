#include "host/window/display_driver.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "base/os/file_status.h"
#include "base/os/linux/trial_process.h"

namespace softkey::host {
namespace {

// Mesa's, NVIDIA's and WSL's devices.
bool hasGpu() {
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, pathExists);
}

// False if the window's OpenGL is broken or emulated.
bool hasGoodOpenGl() {
    constexpr unsigned kGlRenderer = 0x1F01;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return true;
    SDL_Window* const window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) return false;
    const auto getString = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* const name = getString ? getString(kGlRenderer) : nullptr;
    return name && !std::string_view(name).starts_with("llvmpipe");
}

// A broken OpenGL driver makes Xlib end the process, so a child tries it first. An emulated one is no use either:
// SDL's own software renderer does a window's 2D work in half the time, and in 90 MB less.
bool needsSoftwareRenderer() {
    if (!hasGpu() && !SDL_getenv("WAYLAND_DISPLAY")) return true;
    return !succeedsInCopy(hasGoodOpenGl, std::chrono::seconds(10));
}

}  // namespace

bool chooseDisplayDriver() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Without this folder there is no Wayland, and trying it would only print a complaint.
    if (!SDL_getenv("XDG_RUNTIME_DIR")) SDL_setenv("SDL_VIDEODRIVER", "x11", 0);
    if (!SDL_getenv("SDL_RENDER_DRIVER") && needsSoftwareRenderer()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    }
    // Whoever names a driver has it taken at its word.
    return hasGpu() || SDL_getenv("SDL_RENDER_DRIVER");
}

}  // namespace softkey::host
