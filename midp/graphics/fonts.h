#pragma once

#include <array>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "midp/graphics/typefaces.h"

namespace softkey::midp {

// Making a glyph takes far longer than drawing it, so a game that goes through more of them than a cache holds must pay
// for each. This tells which those are from the texts alone, since no game may see the state of a cache.
class GlyphTally {
public:
    static constexpr size_t kFreeGlyphs = 8192;

    // Returns how many of the text's glyphs must be paid for.
    int64_t add(FontStyle style, std::u16string_view text);

    void serialize(Archive& archive);

private:
    Shared<std::unordered_set<uint32_t>> recent_;
    bool overflowed_ = false;
};

// A phone's fonts: their metrics, and text drawn in them. There is no kerning, so widths add up, except where
// Arabic letters join.
class Fonts {
public:
    // Takes the line heights of the small, medium and large fonts.
    Fonts(std::array<int, 3> heights, bool smooth) : heights_(heights), smooth_(smooth) {}

    // These two depend on no font file.
    int height(FontStyle style) const { return style.height != 0 ? style.height : heights_[style.size]; }
    int baseline(FontStyle style) const { return height(style) - (height(style) + 2) / 5; }

    Coordinate width(FontStyle style, std::u16string_view text);
    void draw(Painter& painter, FontStyle style, std::u16string_view text, Point topLeft, Pixel colour);

    // The first character that no font had, if any. Such characters are drawn as boxes.
    std::optional<char32_t> firstMissing() const { return firstMissing_; }

private:
    struct Entry {
        Glyph glyph;
        Coverage fine;
        int fineScale = 1;
        bool isBox = false;
    };

    void trimCache();
    Entry& entryFor(FontStyle style, char32_t character);
    Entry makeEntry(FontStyle style, char32_t character);
    Typefaces::Request requestFor(FontStyle style, char32_t character) const;

    std::array<int, 3> heights_;
    bool smooth_;
    Typefaces typefaces_;
    std::unordered_map<uint32_t, Entry> cache_;
    size_t fineBytes_ = 0;
    Entry box_;
    std::optional<char32_t> firstMissing_;
};

}  // namespace softkey::midp
