#include "midp/graphics/text_shaping.h"

#include <fribidi.h>

#include <algorithm>
#include <vector>

namespace softkey::midp {
namespace {

// Hebrew and Arabic, whose directions and joining have long been settled in Unicode.
bool isRightToLeft(char16_t c) {
    return c >= 0x0590 && c <= 0x06FF;
}

// A game for phones that could not shape Arabic holds these forms, and holds them in the order of drawing.
bool isShapedLetter(char16_t c) {
    return c >= 0xFE80 && c <= 0xFEF4;
}

}  // namespace

std::optional<std::u16string> shapeLine(std::u16string_view text) {
    // No screen shows such a line, and the work grows faster than the length.
    constexpr size_t kLongestShaped = 1024;
    if (text.size() > kLongestShaped || std::ranges::none_of(text, isRightToLeft) ||
        std::ranges::any_of(text, isShapedLetter)) {
        return std::nullopt;
    }
    // Each half of a surrogate pair counts as a left-to-right letter, so pairs stay whole and in order.
    std::vector<FriBidiChar> line(text.begin(), text.end());
    // FriBidi would stop at the end of a paragraph, and nothing is drawn for one.
    std::erase_if(line, [](FriBidiChar c) { return fribidi_get_bidi_type(c) == FRIBIDI_TYPE_BS; });
    const auto length = static_cast<FriBidiStrIndex>(line.size());
    std::vector<FriBidiCharType> types(length);
    std::vector<FriBidiBracketType> brackets(length);
    std::vector<FriBidiLevel> levels(length);
    std::vector<FriBidiArabicProp> joins(length);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(line.data(), length, types.data());
    fribidi_get_bracket_types(line.data(), length, types.data(), brackets.data());
    if (!fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()))
        throw std::bad_alloc();
    fribidi_get_joining_types(line.data(), length, joins.data());
    fribidi_join_arabic(types.data(), length, levels.data(), joins.data());
    // Vowel marks are left before their letters, since the font draws each one to the right of the pen.
    constexpr FriBidiFlags kFlags = FRIBIDI_FLAG_SHAPE_MIRRORING | FRIBIDI_FLAGS_ARABIC;
    fribidi_shape(kFlags, levels.data(), length, joins.data(), line.data());
    if (!fribidi_reorder_line(kFlags, types.data(), length, 0, direction, levels.data(), line.data(), nullptr))
        throw std::bad_alloc();
    // A ligature leaves a filler where its second letter was.
    std::erase(line, FRIBIDI_CHAR_FILL);
    return std::u16string(line.begin(), line.end());
}

}  // namespace softkey::midp
