#pragma once

#include <imgui.h>

#include <array>
#include <span>

#include "host/window/window.h"

namespace softkey::host {

// The interface's fonts, with all their glyphs in one texture. They start with the Western letters. When another
// character is first needed, the texture gets room for about a thousand, which takes 8 MB or more.
class GuiFonts {
public:
    enum Style { Usual, Bold, Heading, Small, StyleCount };

    // `scale` is in pixels to a unit of the usual sizes.
    GuiFonts(Window& window, float scale);
    GuiFonts(const GuiFonts&) = delete;
    GuiFonts& operator=(const GuiFonts&) = delete;

    ImFontAtlas& atlas() { return atlas_; }
    ImFont* font(Style style) const { return atlas_.Fonts[style]; }

    // Call it between frames. If the room runs out it gives false, and all that were ever added are gone.
    bool add(std::span<const ImWchar> characters);

private:
    // It holds the first glyphs, and is empty below them.
    void makeTexture(int height);
    void makeRoom();
    // Making room drops the atlas's own copy of the first glyphs.
    bool hasMadeRoom() const { return atlas_.TexPixelsAlpha8 == nullptr; }
    // False if there is no room for it.
    bool copyGlyph(Style style, const ImFontGlyph& glyph, const ImFontAtlas& source);
    void emptyRoom();

    Window& window_;
    float scale_;
    ImFontAtlas atlas_;
    Texture texture_;
    std::array<int, StyleCount> firstGlyphCounts_{};
    // The part of the texture that is for added glyphs. It is filled in rows, each with glyphs of one style.
    SDL_Rect room_{};
    int usedHeight_ = 0;
    std::array<SDL_Rect, StyleCount> restsOfRows_{};
};

// The type is a pointer in some versions of Dear ImGui, and an integer in others.
inline ImTextureID textureId(const Texture& texture) {
    return reinterpret_cast<ImTextureID>(texture.get());
}

}  // namespace softkey::host
