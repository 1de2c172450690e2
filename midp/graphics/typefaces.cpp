#include "midp/graphics/typefaces.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <map>
#include <string>

namespace softkey::midp {
namespace {

struct KnownFont {
    const char* family;
    bool bold;
    // Where Debian and Ubuntu keep it. Looking there first spares most runs the start of fontconfig.
    const char* usualPath;
};

constexpr KnownFont kSans{"DejaVu Sans", false, "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"};
constexpr KnownFont kSansBold{"DejaVu Sans", true, "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"};
constexpr KnownFont kMono{"DejaVu Sans Mono", false, "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"};
constexpr KnownFont kMonoBold{"DejaVu Sans Mono", true, "/usr/share/fonts/truetype/dejavu/DejaVuSansMono-Bold.ttf"};
constexpr KnownFont kCjk{"WenQuanYi Micro Hei", false, "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"};

// FreeType counts lengths in 64ths of a pixel, and factors in 65536ths.
constexpr FT_Pos kPixelUnit = 64;
constexpr FT_Fixed kFactorOne = 0x10000;
constexpr FT_Fixed kItalicSlant = kFactorOne / 5;

bool isFullWidth(char32_t c) {
    return (c >= 0x2E80 && c <= 0xD7FF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

Coverage rasterise(FT_GlyphSlot slot, bool smooth) {
    if (FT_Render_Glyph(slot, smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) return {};
    const FT_Bitmap& bitmap = slot->bitmap;
    Coverage coverage{{slot->bitmap_left, -slot->bitmap_top, bitmap.width, bitmap.rows}, {}};
    coverage.levels.reserve(coverage.bounds.area());
    for (unsigned y = 0; y < bitmap.rows; ++y) {
        const uint8_t* row = bitmap.buffer + static_cast<ptrdiff_t>(y) * bitmap.pitch;
        for (unsigned x = 0; x < bitmap.width; ++x) {
            coverage.levels.push_back(smooth ? row[x] : (row[x / 8] >> (7 - x % 8) & 1) * 255);
        }
    }
    return coverage;
}

}  // namespace

class Typefaces::Files {
public:
    Files() {
        if (FT_Init_FreeType(&library_) != 0) throw std::bad_alloc();
    }
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    ~Files() { FT_Done_FreeType(library_); }

    // Leaves the character's outline in the slot that it returns.
    FT_GlyphSlot load(const Request& request, int scale) {
        FT_Face face = faceFor(request.character, request.style);
        if (!face) return nullptr;
        const bool fullWidth = isFullWidth(request.character);
        const int em = (fullWidth ? request.ideographEm : request.em) * scale;
        // The monochrome target runs the font's own hints in both directions, which keeps small stems sharp.
        const FT_Int32 hinting = scale > 1   ? FT_LOAD_NO_HINTING
                                 : fullWidth ? FT_LOAD_TARGET_LIGHT
                                             : FT_LOAD_TARGET_MONO;
        if (FT_Set_Pixel_Sizes(face, 0, em) != 0 ||
            FT_Load_Char(face, request.character, hinting | FT_LOAD_NO_BITMAP) != 0 ||
            face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
            return nullptr;
        }
        FT_Outline& outline = face->glyph->outline;
        if (request.style.bold && !(face->style_flags & FT_STYLE_FLAG_BOLD)) {
            FT_Outline_EmboldenXY(&outline, em * kPixelUnit / 24, 0);
        }
        // The oblique files are not in the core DejaVu package, and widths must not depend on having them.
        const FT_Matrix slant{kFactorOne, kItalicSlant, 0, kFactorOne};
        if (request.style.italic) FT_Outline_Transform(&outline, &slant);
        return face->glyph;
    }

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    FT_Face faceFor(char32_t character, FontStyle style) {
        const KnownFont& sans = style.bold ? kSansBold : kSans;
        const KnownFont& preferred = !style.monospace ? sans : style.bold ? kMonoBold : kMono;
        const auto has = [character](FT_Face face) { return face && FT_Get_Char_Index(face, character) != 0; };
        for (const KnownFont* font : {&preferred, &sans, &kSans, &kCjk}) {
            if (FT_Face face = open(*font); has(face)) return face;
        }
        FT_Face face = match(sans, character);
        return has(face) ? face : nullptr;
    }

    FT_Face open(const KnownFont& font) {
        const auto [entry, isNew] = known_.try_emplace(font.usualPath);
        if (isNew) entry->second = open(font.usualPath, 0);
        if (isNew && !entry->second) entry->second = match(font, U'A');
        return entry->second;
    }

    FT_Face open(const std::string& path, int index) {
        const auto [entry, isNew] = opened_.try_emplace({path, index});
        if (isNew && FT_New_Face(library_, path.c_str(), index, &entry->second) != 0) entry->second = nullptr;
        return entry->second;
    }

    // The installed font that is most like this one and has the character.
    FT_Face match(const KnownFont& font, char32_t character) {
        const FcFontSet* fonts = fontsLike(font);
        for (int i = 0; fonts && i < fonts->nfont; ++i) {
            const FcPattern* candidate = fonts->fonts[i];
            FcCharSet* characters = nullptr;
            FcChar8* path = nullptr;
            FcBool isOutline = FcFalse;
            int index = 0;
            if (FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) != FcResultMatch ||
                !FcCharSetHasChar(characters, character) ||
                FcPatternGetBool(candidate, FC_OUTLINE, 0, &isOutline) != FcResultMatch || !isOutline ||
                FcPatternGetString(candidate, FC_FILE, 0, &path) != FcResultMatch) {
                continue;
            }
            FcPatternGetInteger(candidate, FC_INDEX, 0, &index);
            return open(reinterpret_cast<const char*>(path), index);
        }
        return nullptr;
    }

    // Nearest first, and only those that add characters. Sorting once is far quicker than a match for each character.
    const FcFontSet* fontsLike(const KnownFont& font) {
        const auto [entry, isNew] = alike_.try_emplace(font.usualPath, nullptr, FcFontSetDestroy);
        if (!isNew) return entry->second.get();
        if (!config_) config_.reset(FcInitLoadConfigAndFonts());
        const Owned<FcPattern> wanted(FcPatternCreate(), FcPatternDestroy);
        if (!config_ || !wanted) return nullptr;
        FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(font.family));
        FcPatternAddInteger(wanted.get(), FC_WEIGHT, font.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
        FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
        FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultNoMatch;
        entry->second.reset(FcFontSort(config_.get(), wanted.get(), FcTrue, nullptr, &result));
        return entry->second.get();
    }

    FT_Library library_ = nullptr;
    Owned<FcConfig> config_{nullptr, FcConfigDestroy};
    std::map<std::string_view, Owned<FcFontSet>> alike_;
    // The library owns the faces.
    std::map<std::string_view, FT_Face> known_;
    std::map<std::pair<std::string, int>, FT_Face> opened_;
};

Typefaces::Typefaces() = default;
Typefaces::~Typefaces() = default;

std::optional<Glyph> Typefaces::render(const Request& request) {
    if (!files_) files_ = std::make_unique<Files>();
    FT_GlyphSlot slot = files_->load(request, 1);
    if (!slot) return std::nullopt;
    return Glyph{static_cast<int>((slot->advance.x + kPixelUnit / 2) / kPixelUnit), rasterise(slot, request.smooth)};
}

Coverage Typefaces::renderFine(const Request& request, int scale, int advance) {
    if (!files_) files_ = std::make_unique<Files>();
    FT_GlyphSlot slot = files_->load(request, scale);
    if (!slot) return {};
    if (slot->advance.x > 0) {
        const FT_Matrix stretch{FT_DivFix(kPixelUnit * advance * scale, slot->advance.x), 0, 0, kFactorOne};
        FT_Outline_Transform(&slot->outline, &stretch);
    }
    return rasterise(slot, true);
}

}  // namespace softkey::midp
