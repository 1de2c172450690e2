#include "host/viewer/viewer.h"

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/signals.h"
#include "base/text.h"
#include "host/core/session/pictures.h"
#include "host/run/terminal.h"
#include "host/viewer/figure_view.h"
#include "host/viewer/gltf/export.h"
#include "host/viewer/model_view.h"
#include "host/window/window.h"

namespace softkey::host {
namespace {

constexpr int kFrameMillis = 16;
constexpr float kDegreesPerKey = 5;
constexpr float kDegreesPerPixel = 0.4F;
constexpr float kZoomStep = 1.1F;

class ViewerWindow {
public:
    ViewerWindow(View& view, const ViewOptions& options) : view_(view), time_(options.time) {
        window_.setSubject(options.file);
        SDL_SetWindowSize(window_.handle(), options.screen.width, options.screen.height);
        SDL_ShowWindow(window_.handle());
    }

    // Gives the last picture.
    Bitmap run() {
        Bitmap picture;
        uint64_t lastTicks = SDL_GetTicks64();
        do {
            picture = present();
            SDL_Event event;
            for (bool has = SDL_WaitEventTimeout(&event, kFrameMillis); has; has = SDL_PollEvent(&event)) handle(event);
            const uint64_t ticks = SDL_GetTicks64();
            if (!isPaused_) time_ += std::chrono::milliseconds(ticks - lastTicks);
            lastTicks = ticks;
        } while (!isClosed_ && !isStopRequested());
        return picture;
    }

private:
    Bitmap present() {
        SDL_Point size{1, 1};
        SDL_GetRendererOutputSize(window_.renderer(), &size.x, &size.y);
        const auto fit = [](int side) { return std::clamp(side, 1, midp::ScreenSize::kMaxSide); };
        Bitmap picture = view_.draw(time_, fit(size.x), fit(size.y));
        const Texture texture = window_.makeTexture(picture);
        SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_NONE);
        SDL_RenderCopy(window_.renderer(), texture.get(), nullptr, nullptr);
        SDL_RenderPresent(window_.renderer());
        return picture;
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT) isClosed_ = true;
        if (event.type == SDL_KEYDOWN) handleKey(event.key.keysym.sym);
        if (event.type == SDL_MOUSEWHEEL) view_.zoom(std::pow(kZoomStep, static_cast<float>(event.wheel.y)));
        if (event.type == SDL_MOUSEMOTION && (event.motion.state & SDL_BUTTON_LMASK)) {
            view_.orbit(-event.motion.xrel * kDegreesPerPixel, -event.motion.yrel * kDegreesPerPixel);
        }
    }

    void handleKey(SDL_Keycode key) {
        switch (key) {
            case SDLK_LEFT: return view_.orbit(-kDegreesPerKey, 0);
            case SDLK_RIGHT: return view_.orbit(kDegreesPerKey, 0);
            case SDLK_UP: return view_.orbit(0, -kDegreesPerKey);
            case SDLK_DOWN: return view_.orbit(0, kDegreesPerKey);
            case SDLK_PAGEUP: return view_.zoom(kZoomStep);
            case SDLK_PAGEDOWN: return view_.zoom(1 / kZoomStep);
            case SDLK_c: return view_.nextCamera();
            case SDLK_SPACE: isPaused_ = !isPaused_; return;
            case SDLK_ESCAPE: isClosed_ = true; return;
            default: return;
        }
    }

    Window window_;
    View& view_;
    Time time_;
    bool isPaused_ = false;
    bool isClosed_ = false;
};

void present(View& view, const ViewOptions& options) {
    const bool isExport = !options.exportPath.empty();
    if (isExport && options.screenshot.empty()) return;
    if (!options.screenshot.empty()) prepareToWrite(options.screenshot);
    const Bitmap picture = options.headless || isExport
                               ? view.draw(options.time, options.screen.width, options.screen.height)
                               : ViewerWindow(view, options).run();
    if (!options.screenshot.empty()) savePicture(options.screenshot, picture);
}

void exportModel(const ViewOptions& options) {
    std::error_code absent;
    if (std::filesystem::equivalent(toPath(options.file), toPath(options.exportPath), absent))
        throw FileError(options.exportPath + " is the model itself, which --export would overwrite");
    std::string glb;
    try {
        if (figureFileKind(options.file)) {
            glb = figureAsGlb({options.file, options.actions, options.textures});
        } else {
            Model model(options.file);
            glb = sceneAsGlb(model);
        }
    } catch (const vm::JavaError& error) {
        throw FileError(options.file + " cannot be exported: " + error.what());
    }
    prepareToWrite(options.exportPath);
    writeFile(options.exportPath, glb);
}

void viewScene(const ViewOptions& options) {
    Model model(options.file);
    for (const std::string& name : model.absent) tell(printable(name) + " is absent, so white is shown in its place");
    ModelView view(model, options.overview, options.renderer);
    if (!view.hasShapes()) tell(options.file + " has no mesh or sprite to show");
    present(view, options);
}

void viewFigure(const ViewOptions& options) {
    FigureView view({options.file, options.actions, options.textures}, options.renderer);
    if (view.lacksTextures()) tell("white is shown in place of a texture; give it with --texture");
    present(view, options);
}

}  // namespace

void viewModel(const ViewOptions& options) {
    if (!options.exportPath.empty()) exportModel(options);
    try {
        if (figureFileKind(options.file)) return viewFigure(options);
        viewScene(options);
    } catch (const vm::JavaError& error) {
        throw FileError(options.file + " cannot be drawn: " + error.what());
    }
}

}  // namespace softkey::host
