#pragma once

#include <imgui.h>

#include "base/bitmap.h"

namespace softkey::host {

// The interface's fonts, with all their glyphs drawn into one picture. Any thread may make them: all that this
// shares with the window's thread is a count of allocations, which Dear ImGui keeps only for its debugger.
class GuiFonts {
public:
    // `scale` is in pixels to a unit of the usual sizes.
    GuiFonts(ImFontGlyphRangesBuilder glyphs, bool hasIdeographs, float scale);
    GuiFonts(const GuiFonts&) = delete;
    GuiFonts& operator=(const GuiFonts&) = delete;

    // Its first font is for usual text.
    ImFontAtlas atlas;
    ImFont* bold;
    ImFont* heading;
    ImFont* small;
    Bitmap picture;
};

}  // namespace softkey::host
