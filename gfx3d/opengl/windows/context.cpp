#include "gfx3d/opengl/context.h"

#include <bit>
#include <future>
#include <thread>

#include "base/os/windows/win32.h"
// Windows defines these as nothing, and fog has a near and a far end.
#undef near
#undef far
#include "gfx3d/gpu.h"

namespace softkey::gfx3d {

// Windows makes a context only for a window. This one has a thread that answers its messages, since other programs
// that send one to every window would wait for it.
class HiddenWindow {
public:
    HiddenWindow() {
        std::promise<HWND> made;
        std::future<HWND> result = made.get_future();
        thread_ = std::jthread([made = std::move(made)]() mutable {
            const HWND window =
                CreateWindowExW(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
            made.set_value(window);
            if (!window) return;
            for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) {
                // taskkill asks every window of a program to close, and the games still draw while they end.
                if (message.message != WM_CLOSE) DispatchMessageW(&message);
            }
            DestroyWindow(window);
        });
        window_ = result.get();
        if (window_) device_ = GetDC(window_);
    }
    HiddenWindow(const HiddenWindow&) = delete;
    HiddenWindow& operator=(const HiddenWindow&) = delete;
    ~HiddenWindow() {
        if (!window_) return;
        ReleaseDC(window_, device_);
        PostMessageW(window_, WM_QUIT, 0, 0);
    }

    HDC device() const { return device_; }

private:
    HWND window_ = nullptr;
    HDC device_ = nullptr;
    std::jthread thread_;
};

struct ContextDeleter {
    void operator()(HGLRC context) const { wglDeleteContext(context); }
};
using OwnedContext = std::unique_ptr<std::remove_pointer_t<HGLRC>, ContextDeleter>;

namespace {

// Only a context of the old kind can ask the driver for one of the new.
OwnedContext makeCoreContext(HDC device) {
    enum { MajorVersion = 0x2091, MinorVersion };
    constexpr int kVersion[] = {MajorVersion, 3, MinorVersion, 3, 0};
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    if (!device || !SetPixelFormat(device, ChoosePixelFormat(device, &format), &format)) return nullptr;
    const OwnedContext old(wglCreateContext(device));
    if (!old || !wglMakeCurrent(device, old.get())) return nullptr;
    const auto create =
        std::bit_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(wglGetProcAddress("wglCreateContextAttribsARB"));
    return OwnedContext(create ? create(device, nullptr, kVersion) : nullptr);
}

}  // namespace

// These calls bypass libepoxy. Its own would switch to tables for each thread, which it sets up only as a DLL.
struct Context::Handles {
    HiddenWindow window;
    OwnedContext context = makeCoreContext(window.device());
};

Context::Context() : handles_(std::make_unique<Handles>()) {
    if (!handles_->context || !wglMakeCurrent(handles_->window.device(), handles_->context.get()))
        throw GpuError("there is no OpenGL 3.3: install the driver of the graphics card");
}

Context::~Context() {
    wglMakeCurrent(nullptr, nullptr);
}

}  // namespace softkey::gfx3d
