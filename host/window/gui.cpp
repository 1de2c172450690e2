#include "host/window/gui.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include "base/text.h"
#include "host/window/theme.h"

namespace softkey::host {
namespace {

constexpr ImWchar kFirstIdeograph = 0x2E80;
// All the sizes of each are in one texture, which a driver may refuse, and which is made afresh for each new one.
constexpr size_t kMostGlyphs = 4000;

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
    ImGui::CreateContext();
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
    resetGlyphs();
}

void Gui::resetGlyphs() {
    addedGlyphs_ = 0;
    glyphs_.Clear();
    glyphs_.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesDefault());
    glyphs_.AddText("…←↑→↓▲▼◀▶●“”’—·×");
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
        if (c < ' ' || glyphs_.GetBit(c)) continue;
        if (addedGlyphs_ == kMostGlyphs) {
            // Those that are on the screen come back with the next frame.
            resetGlyphs();
        }
        ++addedGlyphs_;
        glyphs_.AddChar(c);
        lacksGlyphs_ = true;
        hasIdeographs_ |= c >= kFirstIdeograph;
    }
    return text.c_str();
}

ImFont* Gui::addFont(midp::FontFile file, float size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(size * zoom_ * density_);
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    ImFont* font = nullptr;
    for (const midp::FontFile source : {file, midp::FontFile::Cjk}) {
        if (source != file && !hasIdeographs_) continue;
        const ByteView bytes = midp::fontBytes(source);
        font = atlas.AddFontFromMemoryTTF(const_cast<uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                          config.SizePixels, &config, ranges_.Data);
        config.MergeMode = true;
        config.OversampleH = 1;
        config.PixelSnapH = true;
    }
    return font;
}

void Gui::rebuildFonts() {
    const Uint64 began = SDL_GetTicks64();
    ImGuiIO& io = ImGui::GetIO();
    ranges_.clear();
    glyphs_.BuildRanges(&ranges_);
    io.Fonts->Clear();
    addFont(midp::FontFile::Sans, kTextSize);
    bold_ = addFont(midp::FontFile::SansBold, kTextSize);
    heading_ = addFont(midp::FontFile::SansBold, 22);
    small_ = addFont(midp::FontFile::Sans, 13);
    io.FontGlobalScale = 1 / density_;
    unsigned char* alphas = nullptr;
    SDL_Point size{};
    io.Fonts->GetTexDataAsAlpha8(&alphas, &size.x, &size.y);
    Bitmap bitmap(size.x, size.y);
    std::transform(alphas, alphas + bitmap.pixels.size(), bitmap.pixels.begin(),
                   [](uint32_t alpha) { return argb(alpha, 255, 255, 255); });
    atlas_ = window_.makeTexture(bitmap);
    SDL_SetTextureScaleMode(atlas_.get(), SDL_ScaleModeLinear);
    io.Fonts->SetTexID(textureId(atlas_));
    lacksGlyphs_ = false;
    // Scrolling through Chinese names must not spend more than a small part of its time here.
    nextRebuild_ = SDL_GetTicks64() + 5 * (SDL_GetTicks64() - began);
}

void Gui::beginFrame(bool keysNavigate, bool controllerNavigates) {
    const bool isRescaled = zoom_ != window_.zoom() || density_ != window_.density();
    if (isRescaled) {
        zoom_ = window_.zoom();
        density_ = window_.density();
        applyTheme(zoom_);
    }
    if (isRescaled || (lacksGlyphs_ && SDL_GetTicks64() >= nextRebuild_)) rebuildFonts();
    ImGui::GetIO().ConfigFlags = (keysNavigate ? ImGuiConfigFlags_NavEnableKeyboard : 0) |
                                 (controllerNavigates ? ImGuiConfigFlags_NavEnableGamepad : 0);
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::render() {
    ImGui::Render();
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
