#include "midp/graphics/typefaces.h"

#include <freetype/ftoutln.h>

#include <map>

#include "midp/graphics/font_face.h"

namespace softkey::midp {
namespace {

// FreeType counts lengths in 64ths of a pixel, and factors in 65536ths.
constexpr FT_Pos kPixelUnit = 64;
constexpr FT_Fixed kFactorOne = 0x10000;
constexpr FT_Fixed kItalicSlant = kFactorOne / 5;

bool isFullWidth(char32_t c) {
    return (c >= 0x2E80 && c <= 0xD7FF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

bool isThai(char32_t c) {
    return c >= 0x0E00 && c <= 0x0E7F;
}

Coverage rasterise(FT_GlyphSlot slot) {
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};
    const FT_Bitmap& bitmap = slot->bitmap;
    Coverage coverage{{slot->bitmap_left, -slot->bitmap_top, bitmap.width, bitmap.rows}, {}};
    coverage.levels.reserve(coverage.bounds.area());
    for (unsigned y = 0; y < bitmap.rows; ++y) {
        const uint8_t* row = bitmap.buffer + static_cast<ptrdiff_t>(y) * bitmap.pitch;
        coverage.levels.insert(coverage.levels.end(), row, row + bitmap.width);
    }
    return coverage;
}

// Keeps the pixels that are half covered, and the darker of two that share a stroke too thin for either.
// FreeType's own monochrome pixels change from one version to the next.
Coverage withHardEdges(const Coverage& smooth) {
    constexpr int kHalf = 128;
    constexpr int kThinnestStroke = 112;
    const Coordinate width = smooth.bounds.width;
    const Coordinate height = smooth.bounds.height;
    const auto level = [&](Coordinate x, Coordinate y) -> int {
        return x >= 0 && x < width && y >= 0 && y < height ? smooth.levels[y * width + x] : 0;
    };
    Coverage hard = smooth;
    for (Coordinate y = 0; y < height; ++y) {
        for (Coordinate x = 0; x < width; ++x) {
            const int here = level(x, y);
            const auto isRidge = [here](int before, int after) {
                return here > before && here >= after && here + std::max(before, after) >= kThinnestStroke;
            };
            const bool isInk =
                here >= kHalf || isRidge(level(x - 1, y), level(x + 1, y)) || isRidge(level(x, y - 1), level(x, y + 1));
            hard.levels[y * width + x] = isInk ? 255 : 0;
        }
    }
    return hard;
}

}  // namespace

class Typefaces::Faces {
public:
    // Leaves the character's outline in the slot that it returns.
    FT_GlyphSlot load(const Request& request, int scale) {
        FontFace* const face = faceFor(request.character, request.style);
        if (!face) return nullptr;
        const bool fullWidth = isFullWidth(request.character);
        const int em = (fullWidth ? request.ideographEm : request.em) * scale;
        FontFace::Hinting hinting = fullWidth ? FontFace::Hinting::Light : FontFace::Hinting::Full;
        // How the Thai font is hinted depends on the version of FreeType.
        if (scale > 1 || isThai(request.character)) hinting = FontFace::Hinting::None;
        FT_GlyphSlot slot = face->load(request.character, em, hinting);
        if (!slot) return nullptr;
        if (request.style.bold && !face->isBold()) FT_Outline_EmboldenXY(&slot->outline, em * kPixelUnit / 24, 0);
        const FT_Matrix slant{kFactorOne, kItalicSlant, 0, kFactorOne};
        if (request.style.italic) FT_Outline_Transform(&slot->outline, &slant);
        return slot;
    }

private:
    FontFace* faceFor(char32_t character, FontStyle style) {
        const FontFile sans = style.bold ? FontFile::SansBold : FontFile::Sans;
        const FontFile mono = style.bold ? FontFile::MonoBold : FontFile::Mono;
        const FontFile last = isThai(character) ? FontFile::Thai : FontFile::Cjk;
        for (const FontFile file : {style.monospace ? mono : sans, sans, FontFile::Sans, last}) {
            FontFace& face = opened_.try_emplace(file, file).first->second;
            if (face.has(character)) return &face;
        }
        return nullptr;
    }

    std::map<FontFile, FontFace> opened_;
};

Typefaces::Typefaces() : faces_(std::make_unique<Faces>()) {}
Typefaces::~Typefaces() = default;

std::optional<Glyph> Typefaces::render(const Request& request) {
    FT_GlyphSlot slot = faces_->load(request, 1);
    if (!slot) return std::nullopt;
    Glyph glyph{static_cast<int>((slot->advance.x + kPixelUnit / 2) / kPixelUnit), rasterise(slot)};
    if (!request.smooth) glyph.coverage = withHardEdges(glyph.coverage);
    return glyph;
}

Coverage Typefaces::renderFine(const Request& request, int scale, int advance) {
    FT_GlyphSlot slot = faces_->load(request, scale);
    if (!slot) return {};
    if (slot->advance.x > 0) {
        const FT_Matrix stretch{FT_DivFix(kPixelUnit * advance * scale, slot->advance.x), 0, 0, kFactorOne};
        FT_Outline_Transform(&slot->outline, &stretch);
    }
    return rasterise(slot);
}

}  // namespace softkey::midp
