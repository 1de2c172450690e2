#pragma once

#include <imgui.h>

#include <bitset>
#include <map>
#include <memory>
#include <string>
#include <vector>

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
    bool lacksGlyphs() const { return !lacking_.empty(); }

    // The two say whether the arrow keys and a controller move among the widgets.
    void beginFrame(bool keysNavigate, bool controllerNavigates);
    // Draws the last frame over what the renderer holds.
    void render();

    ImFont* bold() const { return fonts_->font(GuiFonts::Bold); }
    ImFont* heading() const { return fonts_->font(GuiFonts::Heading); }
    ImFont* small() const { return fonts_->font(GuiFonts::Small); }

private:
    void rescale();
    void drawLackingGlyphs();

    Window& window_;
    std::map<SDL_Scancode, SDL_Scancode> standIns_;
    float zoom_ = 0;
    float density_ = 0;
    std::unique_ptr<GuiFonts> fonts_;
    // The characters that have been asked for, and those of them that have yet to be drawn.
    std::bitset<0x10000> asked_;
    std::vector<ImWchar> lacking_;
    bool hasRendered_ = true;
    // Dear ImGui needs some atlas until the first frame, and must not own it.
    ImFontAtlas firstAtlas_;
};

}  // namespace softkey::host
