#include "host/window/window.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "base/text.h"
#include "host/core/usage_error.h"
#include "host/window/display_driver.h"

namespace softkey::host {
namespace {

// The phone of packaging/softkey.svg, for desktops that do not look the icon up by name.
void setIcon(SDL_Window* window) {
    constexpr Uint32 kCase = 0xFF2D323F;
    constexpr Uint32 kLit = 0xFFFFB43C;
    constexpr Uint32 kKey = 0xFF989FB0;
    SDL_Surface* const icon = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon) return;
    const auto fill = [icon](SDL_Rect part, Uint32 colour) { SDL_FillRect(icon, &part, colour); };
    fill({14, 2, 36, 60}, kCase);
    fill({18, 8, 28, 24}, 0xFF82DCA0);
    fill({18, 35, 12, 5}, kLit);
    fill({34, 35, 12, 5}, kLit);
    for (int key = 0; key < 9; ++key) fill({18 + key % 3 * 10, 43 + key / 3 * 5, 8, 3}, kKey);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

}  // namespace

std::string clipboardText() {
    return std::unique_ptr<char, void (*)(void*)>(SDL_GetClipboardText(), SDL_free).get();
}

Window::Window() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const bool mayHaveGpu = chooseDisplayDriver();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        // With no display SDL falls back on drivers that show nothing.
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER")) {
            throw UsageError("there is no display to open a window on; add --headless to run without one");
        }
        window_.reset(SDL_CreateWindow("Softkey", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 480, 640,
                                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    }
    if (window_) renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_)
        throw UsageError(
            fmt::format("no window could be opened ({}); add --headless to run without one", SDL_GetError()));
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    hasGpu_ = mayHaveGpu && (info.flags & SDL_RENDERER_ACCELERATED);
    setIcon(handle());
    takeText(false);
}

Window::~Window() {
    renderer_.reset();
    window_.reset();
    SDL_Quit();
}

void Window::setSubject(std::string_view name) {
    // SDL wants UTF-8, and Xlib ends the process for a title that is too long for one request.
    SDL_SetWindowTitle(handle(), (name.empty() ? "Softkey" : excerpt(name) + " - Softkey").c_str());
}

void Window::takeText(bool takes) {
    if (takes && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!takes && SDL_IsTextInputActive()) SDL_StopTextInput();
}

void Window::keepDisplayAwake(bool keeps) {
    if (keeps) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

Texture Window::makeTexture(const Bitmap& bitmap) const {
    Texture texture(
        SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, bitmap.width, bitmap.height));
    SDL_UpdateTexture(texture.get(), nullptr, bitmap.pixels.data(), bitmap.width * static_cast<int>(sizeof(Pixel)));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

float Window::density() const {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(handle(), &units, nullptr);
    SDL_GetRendererOutputSize(renderer(), &pixels, nullptr);
    // In steps, since the two sizes disagree for a moment during a resize.
    const bool isX11 = std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
    return isX11 || units <= 0 ? 1 : std::max(1.0F, std::round(4.0F * pixels / units) / 4);
}

float Window::zoom() const {
    constexpr float kUsualDpi = 96;
    for (const char* variable : {"SOFTKEY_SCALE", "GDK_SCALE"}) {
        const char* const text = SDL_getenv(variable);
        const float chosen = text ? std::strtof(text, nullptr) : 0;
        if (chosen >= 1 && chosen <= 4) return std::max(1.0F, chosen / density());
    }
    float dpi = kUsualDpi;
    if (density() > 1 || SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(handle()), nullptr, &dpi, nullptr) != 0) return 1;
    // Monitors misreport their size, so the interface grows only as far as it still fits.
    return std::clamp(std::floor(2 * std::min(dpi / kUsualDpi, room().y / 640.0F)) / 2, 1.0F, 3.0F);
}

SDL_Point Window::room() const {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(std::max(0, SDL_GetWindowDisplayIndex(handle())), &desktop);
    return {desktop.w, desktop.h - kTitleBar};
}

}  // namespace softkey::host
