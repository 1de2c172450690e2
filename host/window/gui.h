#pragma once

#include <imgui.h>

#include <future>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/types.h"
#include "host/window/gui_fonts.h"
#include "host/window/window.h"

namespace softkey::host {

// Dear ImGui on a window's SDL renderer, with fonts that grow to hold whatever scripts the games' names are in.
class Gui {
public:
    // The most bytes of one text that are shown.
    static constexpr size_t kLongestText = 2000;

    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const SDL_Event& event);
    // Makes sure that text from outside can be shown, within a few frames.
    const char* glyphsFor(const std::string& text);
    bool lacksGlyphs() const { return lacksGlyphs_ || nextFonts_.valid(); }

    // The two say whether the arrow keys and a controller move among the widgets.
    void beginFrame(bool keysNavigate, bool controllerNavigates);
    // Draws the last frame over what the renderer holds.
    void render();

    ImFont* bold() const { return fonts_->bold; }
    ImFont* heading() const { return fonts_->heading; }
    ImFont* small() const { return fonts_->small; }

private:
    void resetGlyphs();
    void updateFonts(bool isRescaled);

    Window& window_;
    bool hasIdeographs_ = false;
    ImFontGlyphRangesBuilder glyphs_;
    size_t addedGlyphs_ = 0;
    bool lacksGlyphs_ = false;
    std::map<SDL_Scancode, SDL_Scancode> standIns_;
    float zoom_ = 0;
    float density_ = 0;
    Texture atlas_;
    std::unique_ptr<GuiFonts> fonts_;
    std::future<std::unique_ptr<GuiFonts>> nextFonts_;
    // Dear ImGui needs some atlas until the first frame, and must not own it.
    ImFontAtlas firstAtlas_;
};

// The type is a pointer in some versions of Dear ImGui, and an integer in others.
inline ImTextureID textureId(const Texture& texture) {
    return reinterpret_cast<ImTextureID>(texture.get());
}

}  // namespace softkey::host
