#include "host/window/gui.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include "base/text.h"
#include "host/window/theme.h"

namespace softkey::host {
namespace {

void renderCommand(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
    const ImVec4& clip = command.ClipRect;
    const SDL_Rect rect{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z - clip.x),
                        static_cast<int>(clip.w - clip.y)};
    if (SDL_RectEmpty(&rect)) return;
    SDL_RenderSetClipRect(renderer, &rect);
    const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
    constexpr int kStride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, reinterpret_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x, kStride,
                          reinterpret_cast<const SDL_Color*>(&first.col), kStride, &first.uv.x, kStride,
                          list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                          sizeof(ImDrawIdx));
}

// The key that every version of Dear ImGui takes as this one is meant, if that is another. Older ones press a button
// only with the space bar, and let Tab reach only text fields.
SDL_Scancode standInFor(const SDL_Keysym& key) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantTextInput) return SDL_SCANCODE_UNKNOWN;
    if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) return SDL_SCANCODE_SPACE;
    if (key.sym != SDLK_TAB || !(io.ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard)) return SDL_SCANCODE_UNKNOWN;
    return key.mod & KMOD_SHIFT ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN;
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext(&firstAtlas_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
    // These versions would hand out queued keys one frame at a time. A still game draws no frames, so the keys that
    // played it would then work the next dialog.
    io.ConfigInputTrickleEventQueue = false;
#endif
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // Debian's library has no back end for SDL's renderer. This one only takes the input, and render() draws.
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), nullptr);
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT && ImGui::GetIO().WantTextInput) glyphsFor(event.text.text);
    SDL_Event passed = event;
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        SDL_Keysym& key = passed.key.keysym;
        // A key is let go as what it was pressed as.
        if (event.type == SDL_KEYDOWN && !event.key.repeat) standIns_[key.scancode] = standInFor(key);
        if (const SDL_Scancode code = standIns_[key.scancode]) key = {code, SDL_GetKeyFromScancode(code), key.mod};
    }
    ImGui_ImplSDL2_ProcessEvent(&passed);
}

const char* Gui::glyphsFor(const std::string& text) {
    const std::string_view shown = std::string_view(text).substr(0, kLongestText);
    if (std::ranges::all_of(shown, [](unsigned char c) { return c < 0x80; })) return text.c_str();
    for (const char16_t c : toUtf16(shown)) {
        if (c < ' ' || asked_[c]) continue;
        asked_[c] = true;
        lacking_.push_back(c);
    }
    return text.c_str();
}

void Gui::rescale() {
    zoom_ = window_.zoom();
    density_ = window_.density();
    applyTheme(zoom_);
    fonts_ = std::make_unique<GuiFonts>(window_, zoom_ * density_);
    asked_.reset();
    ImGui::GetIO().Fonts = &fonts_->atlas();
    ImGui::GetIO().FontGlobalScale = 1 / density_;
}

void Gui::drawLackingGlyphs() {
    // A screen full of new ideographs would hold the window, so they come a few with each picture.
    constexpr ptrdiff_t kMostAtOnce = 24;
    if (lacking_.empty() || !std::exchange(hasRendered_, false)) return;
    const auto end = lacking_.begin() + std::min(std::ssize(lacking_), kMostAtOnce);
    if (fonts_->add({lacking_.begin(), end})) {
        lacking_.erase(lacking_.begin(), end);
    } else {
        // Those that are on the screen are asked for again in this frame.
        asked_.reset();
        lacking_.clear();
    }
}

void Gui::beginFrame(bool keysNavigate, bool controllerNavigates) {
    if (zoom_ != window_.zoom() || density_ != window_.density()) rescale();
    drawLackingGlyphs();
    ImGui::GetIO().ConfigFlags = (keysNavigate ? ImGuiConfigFlags_NavEnableKeyboard : 0) |
                                 (controllerNavigates ? ImGuiConfigFlags_NavEnableGamepad : 0);
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::render() {
    ImGui::Render();
    hasRendered_ = true;
    SDL_Renderer* const renderer = window_.renderer();
    const ImDrawData& data = *ImGui::GetDrawData();
    SDL_RenderSetScale(renderer, density_, density_);
    for (int index = 0; index < data.CmdListsCount; ++index) {
        for (const ImDrawCmd& command : data.CmdLists[index]->CmdBuffer)
            renderCommand(renderer, *data.CmdLists[index], command);
    }
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_RenderSetScale(renderer, 1, 1);
}

}  // namespace softkey::host
