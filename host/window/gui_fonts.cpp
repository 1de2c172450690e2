#include "host/window/gui_fonts.h"

#include <algorithm>
#include <cmath>

#include "host/window/theme.h"
#include "midp/graphics/font_files.h"

namespace softkey::host {

GuiFonts::GuiFonts(ImFontGlyphRangesBuilder glyphs, bool hasIdeographs, float scale) {
    ImVector<ImWchar> ranges;
    glyphs.BuildRanges(&ranges);
    const auto addFont = [&](midp::FontFile file, float size) {
        ImFontConfig config;
        config.SizePixels = std::round(size * scale);
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = 2;
        ImFont* font = nullptr;
        for (const midp::FontFile source : {file, midp::FontFile::Cjk}) {
            if (source != file && !hasIdeographs) continue;
            const ByteView bytes = midp::fontBytes(source);
            font = atlas.AddFontFromMemoryTTF(const_cast<uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                              config.SizePixels, &config, ranges.Data);
            config.MergeMode = true;
            config.OversampleH = 1;
            config.PixelSnapH = true;
        }
        return font;
    };
    addFont(midp::FontFile::Sans, kTextSize);
    bold = addFont(midp::FontFile::SansBold, kTextSize);
    heading = addFont(midp::FontFile::SansBold, 22);
    small = addFont(midp::FontFile::Sans, 13);
    unsigned char* alphas = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&alphas, &width, &height);
    picture = Bitmap(width, height);
    std::transform(alphas, alphas + picture.pixels.size(), picture.pixels.begin(),
                   [](uint32_t alpha) { return argb(alpha, 255, 255, 255); });
    // It holds copies of the font files.
    atlas.ClearInputData();
    atlas.ClearTexData();
}

}  // namespace softkey::host
