#include "host/window/gui_fonts.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "host/window/theme.h"
#include "midp/graphics/font_files.h"

namespace softkey::host {
namespace {

using midp::FontFile;

constexpr std::pair<FontFile, float> kFontStyles[] = {
    {FontFile::Sans, kTextSize}, {FontFile::SansBold, kTextSize}, {FontFile::SansBold, 22}, {FontFile::Sans, 13}};

// Dear ImGui takes characters as pairs of a first and a last, and then a 0.
constexpr ImWchar kFirstRanges[] = {u' ', u'ÿ', u'—', u'—', u'’', u'”', u'…', u'…', u'←', u'↓', u'▲',
                                    u'▲', u'▶', u'▶', u'▼', u'▼', u'◀', u'◀', u'●', u'●', 0};

// Gives the atlas a font for each style. The other files serve for the characters that a style's own lacks.
void drawGlyphs(ImFontAtlas& atlas, const ImWchar* ranges, const std::vector<FontFile>& otherFiles, float scale) {
    const auto addFile = [&](FontFile file, float size, bool isMerged) {
        ImFontConfig config;
        config.MergeMode = config.PixelSnapH = isMerged;
        config.OversampleH = isMerged ? 1 : 2;
        const ByteView bytes = midp::fontBytes(file);
        atlas.AddFontFromMemoryTTF(const_cast<uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                   std::round(size * scale), &config, ranges);
        // Had the atlas been told this beforehand, it would have copied the file.
        atlas.ConfigData.back().FontDataOwnedByAtlas = false;
    };
    for (const auto& [file, size] : kFontStyles) {
        addFile(file, size, false);
        for (const FontFile other : otherFiles) addFile(other, size, true);
    }
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
    atlas.Build();
}

// A part of the atlas as white ink, with a clear margin around it.
Bitmap inkOf(const ImFontAtlas& atlas, SDL_Rect part, int margin) {
    Bitmap ink(part.w + 2 * margin, part.h + 2 * margin, argb(0, 255, 255, 255));
    for (int y = 0; y < part.h; ++y) {
        const uint8_t* const row = atlas.TexPixelsAlpha8 + (part.y + y) * atlas.TexWidth + part.x;
        std::transform(row, row + part.w, ink.row(y + margin) + margin,
                       [](uint32_t alpha) { return argb(alpha, 255, 255, 255); });
    }
    return ink;
}

// Adds empty rows under the glyphs. A custom rectangle would be packed before them and before the atlas's white pixel,
// and SDL's software renderer crashes on a large triangle whose place in its texture is far from the corner.
void lengthen(ImFontAtlas& atlas, int height) {
    // Each place is at a whole or a half pixel.
    const auto move = [before = std::exchange(atlas.TexHeight, height), height](float& share) {
        share = std::round(2 * share * before) / (2.0F * height);
    };
    atlas.TexUvScale.y = 1.0F / height;
    move(atlas.TexUvWhitePixel.y);
    for (ImVec4& line : atlas.TexUvLines) {
        move(line.y);
        move(line.w);
    }
    for (ImFont* const font : atlas.Fonts) {
        for (ImFontGlyph& glyph : font->Glyphs) {
            move(glyph.V0);
            move(glyph.V1);
        }
    }
}

}  // namespace

GuiFonts::GuiFonts(Window& window, float scale) : window_(window), scale_(scale) {
    // The sides are powers of two, since SDL's software renderer is off by a pixel here and there with others.
    atlas_.TexDesiredWidth = std::min<int>(std::bit_ceil(static_cast<unsigned>(720 * scale * scale)), 4096);
    drawGlyphs(atlas_, kFirstRanges, {}, scale);
    for (int style = 0; style < StyleCount; ++style) firstGlyphCounts_[style] = atlas_.Fonts[style]->Glyphs.Size;
    room_ = {0, atlas_.TexHeight, atlas_.TexWidth, 0};
    makeTexture(static_cast<int>(std::bit_ceil(static_cast<unsigned>(atlas_.TexHeight))));
}

void GuiFonts::makeTexture(int height) {
    const SDL_Rect first{0, 0, room_.w, room_.y};
    Bitmap ink = inkOf(atlas_, first, 0);
    ink.height = height;
    ink.pixels.resize(ink.bounds().area());
    lengthen(atlas_, height);
    texture_ = window_.makeTexture(ink);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    atlas_.SetTexID(textureId(texture_));
}

void GuiFonts::makeRoom() {
    constexpr int kFullHeight = 2048;
    makeTexture(std::max(kFullHeight, atlas_.TexHeight));
    room_.h = atlas_.TexHeight - room_.y;
    atlas_.ClearTexData();
}

bool GuiFonts::add(std::span<const ImWchar> characters) {
    constexpr ImWchar kFirstIdeograph = 0x2E80;
    // A font takes its baseline from its first file, and only if that gives it a glyph.
    std::vector<ImWchar> ranges{u'?', u'?'};
    for (const ImWchar character : characters) ranges.insert(ranges.end(), 2, character);
    ranges.push_back(0);
    std::vector<FontFile> otherFiles{FontFile::Thai};
    if (std::ranges::max(ranges) >= kFirstIdeograph) otherFiles.push_back(FontFile::Cjk);
    ImFontAtlas source;
    drawGlyphs(source, ranges.data(), otherFiles, scale_);

    if (!hasMadeRoom()) makeRoom();
    bool hasRoom = true;
    for (const Style style : {Usual, Bold, Heading, Small}) {
        for (const ImWchar character : characters) {
            const ImFontGlyph* const glyph = source.Fonts[style]->FindGlyphNoFallback(character);
            if (glyph && !font(style)->FindGlyphNoFallback(character)) hasRoom &= copyGlyph(style, *glyph, source);
        }
    }
    if (!hasRoom) emptyRoom();
    for (ImFont* const each : atlas_.Fonts) each->BuildLookupTable();
    return hasRoom;
}

bool GuiFonts::copyGlyph(Style style, const ImFontGlyph& glyph, const ImFontAtlas& source) {
    const auto pixels = [](float share, int side) { return static_cast<int>(std::lround(share * side)); };
    const SDL_Rect from{pixels(glyph.U0, source.TexWidth), pixels(glyph.V0, source.TexHeight),
                        pixels(glyph.U1 - glyph.U0, source.TexWidth), pixels(glyph.V1 - glyph.V0, source.TexHeight)};
    const Bitmap ink = inkOf(source, from, 1);
    SDL_Rect& rest = restsOfRows_[style];
    if (ink.width > rest.w || ink.height > rest.h) {
        rest = {room_.x, room_.y + usedHeight_, room_.w, std::max(ink.height, rest.h)};
        usedHeight_ += rest.h;
    }
    if (usedHeight_ > room_.h) return false;
    const SDL_Rect to{rest.x, rest.y, ink.width, ink.height};
    rest = {rest.x + to.w, rest.y, rest.w - to.w, rest.h};
    SDL_UpdateTexture(texture_.get(), &to, ink.pixels.data(), ink.width * static_cast<int>(sizeof(Pixel)));
    const ImVec2 unit = atlas_.TexUvScale;
    font(style)->AddGlyph(nullptr, glyph.Codepoint, glyph.X0, glyph.Y0, glyph.X1, glyph.Y1, (to.x + 1) * unit.x,
                          (to.y + 1) * unit.y, (to.x + 1 + from.w) * unit.x, (to.y + 1 + from.h) * unit.y,
                          glyph.AdvanceX);
    return true;
}

void GuiFonts::emptyRoom() {
    for (int style = 0; style < StyleCount; ++style) atlas_.Fonts[style]->Glyphs.resize(firstGlyphCounts_[style]);
    usedHeight_ = 0;
    restsOfRows_ = {};
}

}  // namespace softkey::host
