#pragma once

#include <freetype/freetype.h>
#include <freetype/ftincrem.h>

#include <list>

#include "midp/graphics/font_files.h"

namespace softkey::midp {

// One of the phone's fonts, opened so that FreeType's version and settings do not change its outlines.
//
// A letter with an accent is made of two glyphs, and the font may ask that the accent be moved by whole pixels. Some
// versions of FreeType round that move in both directions, and others only upwards. So this class hands FreeType each
// glyph's data itself, with the upward move already rounded and no rounding asked for.
class FontFace {
public:
    enum class Hinting {
        // The font's own instructions, in both directions, which keep small stems sharp.
        Full,
        // FreeType's, and only upwards. It suits ideographs, which have more strokes than pixels.
        Light,
        None,
    };

    explicit FontFace(FontFile file);
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;
    ~FontFace() { FT_Done_FreeType(library_); }

    bool has(char32_t character) const { return FT_Get_Char_Index(face_, character) != 0; }
    bool isBold() const { return (face_->style_flags & FT_STYLE_FLAG_BOLD) != 0; }
    // Leaves the outline in the slot that it returns, until the next call. Null if the glyph is faulty.
    FT_GlyphSlot load(char32_t character, int em, Hinting hinting);

private:
    ByteView glyphData(FT_UInt glyph);

    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
    FT_Incremental_InterfaceRec glyphSource_{};
    // The tables "glyf" and "loca".
    ByteView glyphs_;
    ByteView offsets_;
    bool hasLongOffsets_ = false;
    Hinting hinting_ = Hinting::None;
    // What FreeType has been handed during this load. A part may have parts of its own.
    std::list<Bytes> rewritten_;
};

}  // namespace softkey::midp
