#include "midp/graphics/fonts.h"

#include "midp/graphics/shapes.h"
#include "midp/graphics/text_shaping.h"

#include "base/archive/archive.h"

namespace softkey::midp {
namespace {

// Marks that take no room can pile up without end on one spot.
constexpr int kMaxGlyphsDrawn = 1 << 16;

template <class Visit>
void forEachCharacter(std::u16string_view text, Visit visit) {
    const auto isSurrogate = [](char32_t unit, char32_t kind) { return (unit & 0xFC00) == kind; };
    for (size_t i = 0; i < text.size(); ++i) {
        char32_t character = text[i];
        if (isSurrogate(character, 0xD800) && i + 1 < text.size() && isSurrogate(text[i + 1], 0xDC00)) {
            character = 0x10000 + ((character & 0x3FF) << 10) + (text[++i] & 0x3FF);
        }
        visit(character);
    }
}

// From left to right.
template <class Visit>
void forEachDrawnCharacter(std::u16string_view text, Visit visit) {
    const std::optional<std::u16string> shaped = shapeLine(text);
    forEachCharacter(shaped ? *shaped : text, visit);
}

uint32_t glyphKey(FontStyle style, char32_t character) {
    const uint32_t size = style.height != 0 ? style.height : uint8_t{style.size};
    return character << 11 | size << 3 | style.monospace << 2 | style.bold << 1 | style.italic;
}

// Line ends, stray bytes and byte order marks are left in many games' strings, and phones showed nothing for them.
bool isInvisible(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0xFEFF || c == 0xFFFF;
}

}  // namespace

int64_t GlyphTally::add(FontStyle style, std::u16string_view text) {
    int64_t count = 0;
    forEachCharacter(text, [&](char32_t character) {
        const uint32_t key = glyphKey(style, character);
        if ((character < 0x80 && style.height == 0) || recent_->contains(key)) return;
        if (recent_->size() == kFreeGlyphs) {
            recent_ = {};
            overflowed_ = true;
        }
        recent_.edit().insert(key);
        count += overflowed_ ? 1 : 0;
    });
    return count;
}

void GlyphTally::serialize(Archive& archive) {
    std::vector<uint32_t> keys(recent_->begin(), recent_->end());
    std::ranges::sort(keys);
    archive("recent", keys);
    archive("overflowed", overflowed_);
    archive.require(keys.size() <= kFreeGlyphs, "it holds too many glyphs");
    if (archive.isLoading()) recent_.edit().insert(keys.begin(), keys.end());
}

Coordinate Fonts::width(FontStyle style, std::u16string_view text) {
    trimCache();
    Coordinate total = 0;
    forEachDrawnCharacter(text, [&](char32_t character) { total += entryFor(style, character).glyph.advance; });
    return total;
}

void Fonts::draw(Painter& painter, FontStyle style, std::u16string_view text, Point topLeft, Pixel colour) {
    const Rect& clip = painter.clip();
    const int reach = 2 * height(style);
    if (topLeft.y + reach < clip.y || topLeft.y - reach > clip.bottom()) return;
    trimCache();
    int drawn = 0;
    Point pen{topLeft.x, topLeft.y + baseline(style)};
    forEachDrawnCharacter(text, [&](char32_t character) {
        if (pen.x - reach > clip.right() || drawn == kMaxGlyphsDrawn) return;
        Entry& entry = entryFor(style, character);
        const int advance = entry.glyph.advance;
        if (entry.isBox) {
            const int boxHeight = baseline(style) * 3 / 4;
            drawRect(painter, {pen.x + 1, pen.y - boxHeight, advance - 3, boxHeight - 1}, {colour});
        } else if (!((entry.glyph.coverage.bounds + pen) & clip).empty()) {
            if (painter.scale() > 1 && entry.fineScale != painter.scale()) {
                entry.fineScale = painter.scale();
                entry.fine = typefaces_.renderFine(requestFor(style, character), entry.fineScale, advance);
                fineBytes_ += entry.fine.levels.size();
            }
            painter.drawGlyph(entry.glyph.coverage, entry.fine, pen, colour);
            ++drawn;
        }
        pen.x += advance;
    });
    if (style.underlined) painter.fillRect({topLeft.x, pen.y + 1, pen.x - topLeft.x, 1}, colour);
}

// Only between texts, so that one text never makes a glyph twice.
void Fonts::trimCache() {
    constexpr size_t kMaxGlyphs = 2 * GlyphTally::kFreeGlyphs;
    constexpr size_t kMaxFineBytes = size_t{128} << 20;
    if (cache_.size() < kMaxGlyphs && fineBytes_ < kMaxFineBytes) return;
    cache_.clear();
    fineBytes_ = 0;
}

Fonts::Entry& Fonts::entryFor(FontStyle style, char32_t character) {
    const uint32_t key = glyphKey(style, character);
    if (const auto found = cache_.find(key); found != cache_.end()) return found->second;
    Entry entry = makeEntry(style, character);
    // There are a million characters that no font has.
    return (entry.isBox ? box_ : cache_[key]) = std::move(entry);
}

Fonts::Entry Fonts::makeEntry(FontStyle style, char32_t character) {
    if (character == U'\t') character = U' ';
    if (isInvisible(character)) return {};
    const Typefaces::Request request = requestFor(style, character);
    if (std::optional<Glyph> glyph = typefaces_.render(request)) return {std::move(*glyph)};
    if (!firstMissing_) firstMissing_ = character;
    return {.glyph = {request.em * 2 / 3}, .isBox = character != U' '};
}

Typefaces::Request Fonts::requestFor(FontStyle style, char32_t character) const {
    // DejaVu is wider than the fonts of phones, so it is set a little small for its line, down to the least that reads.
    const int em = std::max(height(style) * 3 / 4, std::min(height(style) - 1, 9));
    const int ideographEm = std::max(baseline(style), std::min(height(style) - 1, 12));
    return {character, style, em, ideographEm, smooth_};
}

}  // namespace softkey::midp
