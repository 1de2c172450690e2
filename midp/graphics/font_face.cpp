#include "midp/graphics/font_face.h"

#include <freetype/ftdriver.h>
#include <freetype/ftmodapi.h>
#include <freetype/ftparams.h>

#include <stdexcept>

#include "base/byte_reader.h"
#include "base/os/files.h"

namespace softkey::midp {
namespace {

// Of the first font, where the file is a collection. FreeType would give only a copy, which is megabytes for CJK.
ByteView fontTable(ByteView font, std::string_view tag) {
    LenientBigEndianReader directory(font, asText(font).starts_with("ttcf") ? bigEndianAt(font, 12, 4) : 0);
    const uint32_t count = bigEndianAt(directory.take(12), 4, 2);
    for (uint32_t index = 0; index < count; ++index) {
        const ByteView row = directory.take(16);
        if (asText(row).starts_with(tag))
            return LenientBigEndianReader(font, bigEndianAt(row, 8, 4)).take(bigEndianAt(row, 12, 4));
    }
    return {};
}

// The flags of one part of a composite glyph, from the OpenType specification of "glyf".
enum PartFlag : uint16_t {
    kWordArguments = 0x01,
    kArgumentsAreMove = 0x02,
    kRoundMove = 0x04,
    kOneScale = 0x08,
    kMoreParts = 0x20,
    kTwoScales = 0x40,
    kMatrix = 0x80,
};

// Accents are placed here, because versions of FreeType place them differently.
Bytes withMovesRounded(ByteView composite, FT_Fixed scale) {
    constexpr size_t kGlyphHeaderSize = 10;
    LenientBigEndianReader reader(composite);
    Bytes rewritten;
    const auto copy = [&](size_t count) { std::ranges::copy(reader.take(count), std::back_inserter(rewritten)); };
    copy(kGlyphHeaderSize);
    for (int flags = kMoreParts; flags & kMoreParts;) {
        flags = reader.u16();
        const auto argument = [&]() -> FT_Long {
            if (flags & kWordArguments) return reader.s16();
            return flags & kArgumentsAreMove ? reader.s8() : reader.u8();
        };
        const FT_Long part = reader.u16();
        const FT_Long x = argument();
        FT_Long y = argument();
        if ((flags & kArgumentsAreMove) && (flags & kRoundMove)) y = FT_DivFix((FT_MulFix(y, scale) + 32) & -64, scale);
        for (const FT_Long word : {FT_Long{(flags | kWordArguments) & ~kRoundMove}, part, x, y}) {
            rewritten.insert(rewritten.end(), {static_cast<uint8_t>(word >> 8), static_cast<uint8_t>(word)});
        }
        if (flags & kOneScale) copy(2);
        if (flags & kTwoScales) copy(4);
        if (flags & kMatrix) copy(8);
    }
    copy(reader.remaining());
    return rewritten;
}

}  // namespace

FontFace::FontFace(FontFile file) {
    const ByteView font = fontBytes(file);
    glyphs_ = fontTable(font, "glyf");
    offsets_ = fontTable(font, "loca");
    hasLongOffsets_ = bigEndianAt(fontTable(font, "head"), 50, 2) != 0;

    if (FT_Init_FreeType(&library_) != 0) throw std::bad_alloc();
    // FREETYPE_PROPERTIES in the environment may have changed these.
    const FT_UInt interpreter = TT_INTERPRETER_VERSION_40;
    const FT_Bool noDarkening = 1;
    FT_Property_Set(library_, "truetype", "interpreter-version", &interpreter);
    FT_Property_Set(library_, "autofitter", "no-stem-darkening", &noDarkening);

    static constexpr FT_Incremental_FuncsRec kCallbacks{
        [](FT_Incremental self, FT_UInt glyph, FT_Data* data) -> FT_Error {
            const ByteView bytes = reinterpret_cast<FontFace*>(self)->glyphData(glyph);
            *data = {bytes.data(), static_cast<decltype(data->length)>(bytes.size())};
            return FT_Err_Ok;
        },
        [](FT_Incremental /*self*/, FT_Data* /*data*/) {}, nullptr};
    glyphSource_ = {&kCallbacks, reinterpret_cast<FT_Incremental>(this)};
    FT_Parameter parameter{FT_PARAM_TAG_INCREMENTAL, &glyphSource_};
    const FT_Open_Args arguments{.flags = FT_OPEN_MEMORY | FT_OPEN_PARAMS,
                                 .memory_base = font.data(),
                                 .memory_size = static_cast<FT_Long>(font.size()),
                                 .num_params = 1,
                                 .params = &parameter};
    if (glyphs_.empty() || FT_Open_Face(library_, &arguments, 0, &face_) != 0) {
        FT_Done_FreeType(library_);
        throw std::runtime_error("a font that this Softkey was built with is not a TrueType font");
    }
}

FT_GlyphSlot FontFace::load(char32_t character, int em, Hinting hinting) {
    constexpr FT_Int32 kTargets[] = {FT_LOAD_TARGET_MONO, FT_LOAD_TARGET_LIGHT, FT_LOAD_NO_HINTING};
    hinting_ = hinting;
    rewritten_.clear();
    const bool isLoaded = FT_Set_Pixel_Sizes(face_, 0, em) == 0 &&
                          FT_Load_Char(face_, character, kTargets[static_cast<int>(hinting)] | FT_LOAD_NO_BITMAP) == 0;
    return isLoaded ? face_->glyph : nullptr;
}

ByteView FontFace::glyphData(FT_UInt glyph) {
    const auto offsetOf = [this](size_t index) {
        return hasLongOffsets_ ? bigEndianAt(offsets_, 4 * index, 4) : 2 * bigEndianAt(offsets_, 2 * index, 2);
    };
    const ByteView data = LenientBigEndianReader(glyphs_, offsetOf(glyph)).take(offsetOf(glyph + 1) - offsetOf(glyph));
    const bool isComposite = LenientBigEndianReader(data).s16() < 0;
    if (!isComposite || hinting_ != Hinting::Full) return data;
    return rewritten_.emplace_back(withMovesRounded(data, face_->size->metrics.y_scale));
}

}  // namespace softkey::midp
