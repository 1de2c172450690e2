#include <doctest/doctest.h>

#include <numeric>

#include "midp/graphics/fonts.h"
#include "midp/graphics/text_shaping.h"

namespace softkey::midp::font_test {
namespace {

constexpr Point kCorner{10, 10};

Surface textPicture(Fonts& fonts, FontStyle style, std::u16string_view text, int scale = 1) {
    Surface surface(400, 60, kWhite, scale);
    Painter painter(surface);
    fonts.draw(painter, style, text, kCorner, kBlack);
    return surface;
}

// The box around the pixels that are more than half covered.
Rect inkOf(const Bitmap& bitmap) {
    Point low{bitmap.width, bitmap.height};
    Point high{-1, -1};
    for (Coordinate y = 0; y < bitmap.height; ++y) {
        for (Coordinate x = 0; x < bitmap.width; ++x) {
            if (brightnessOf(bitmap.at(x, y)) > 127) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), std::max(high.y, y)};
        }
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

TEST_CASE("text stands on the baseline and stays inside the box that its metrics give") {
    for (const std::array<int, 3> heights : {std::array{9, 10, 12}, {14, 16, 20}, {24, 28, 35}}) {
        Fonts fonts(heights, true);
        for (const int attributes : {8, 0, 16, 1, 32}) {
            const FontStyle style = FontStyle::fromAttributes(attributes);
            CHECK(inkOf(textPicture(fonts, style, u"HEL").pixels()).bottom() == kCorner.y + fonts.baseline(style));
            const std::u16string_view text = u"Hgpy Жук 日本語";
            const Rect box{kCorner.x, kCorner.y, fonts.width(style, text), fonts.height(style)};
            const Rect ink = inkOf(textPicture(fonts, style, text).pixels());
            CHECK(box.contains(ink));
            CHECK(ink.width > box.width * 9 / 10);
        }
        CHECK(!fonts.firstMissing());
    }
}

TEST_CASE("widths follow the font's design, and add up") {
    Fonts fonts({14, 16, 20}, true);
    // At 12 pixels to the em. DejaVu Sans Mono's cell is 1233/2048 em, a DejaVu Sans digit 1303/2048, an ideograph one.
    CHECK(fonts.width({.monospace = true}, u"iW.я") == 4 * 7);
    CHECK(fonts.width({}, u"0123456789") == 10 * 8);
    CHECK(fonts.width({}, u"日本語") == 3 * fonts.baseline({}));
    CHECK(fonts.width({}, u"AVATo") == fonts.width({}, u"A") + fonts.width({}, u"VAT") + fonts.width({}, u"o"));
    CHECK(fonts.width({}, u"\uFEFFa\r\n") == fonts.width({}, u"a"));
}

TEST_CASE("a character that no font has is drawn as a box, and named") {
    Fonts fonts({14, 16, 20}, true);
    CHECK(!inkOf(textPicture(fonts, {}, u"\U000EFFFD").pixels()).empty());
    CHECK(fonts.firstMissing() == U'\U000EFFFD');
}

TEST_CASE("Arabic letters join, and right-to-left text is put in the order of drawing") {
    // The forms are named in Unicode's chart of Arabic Presentation Forms-B.
    CHECK(shapeLine(u"\u0644\u0639\u0628") == u"\uFE90\uFECC\uFEDF");
    // Lam and alef become one glyph, which does not join the letter after it.
    CHECK(shapeLine(u"\u0633\u0644\u0627\u0645") == u"\uFEE1\uFEFC\uFEB3");
    // Numbers and Latin keep their direction, and brackets face their contents.
    CHECK(shapeLine(u"\u05D0\u05D1 (12) \u05D2!") == u"!\u05D2 (12) \u05D1\u05D0");
    CHECK(shapeLine(u"Go \u05D0\u05D1 \U0001F600x!\r\n") == u"Go \u05D1\u05D0 \U0001F600x!");
    CHECK_FALSE(shapeLine(u"plain"));
    CHECK_FALSE(shapeLine(u"\u0645\uFEFC\uFEB3"));

    Fonts fonts({14, 16, 20}, true);
    CHECK(fonts.width({}, u"\u0644\u0639\u0628") == fonts.width({}, u"\uFE90\uFECC\uFEDF"));
    CHECK(textPicture(fonts, {}, u"\u0644\u0639\u0628").pixels() ==
          textPicture(fonts, {}, u"\uFE90\uFECC\uFEDF").pixels());
    CHECK(!fonts.firstMissing());
}

TEST_CASE("glyphs cost time only once a game has gone through more than a cache holds") {
    std::u16string text(GlyphTally::kFreeGlyphs, 0);
    std::iota(text.begin(), text.end(), u'\u4E00');
    GlyphTally tally;
    CHECK(tally.add({}, text + text + u"plain") == 0);
    const GlyphTally checkpoint = tally;
    CHECK(tally.add({.bold = true}, u"日本日") == 2);
    CHECK(tally.add({.bold = true}, u"日本") == 0);
    CHECK(tally.add({}, text) == std::ssize(text));
    CHECK(GlyphTally(checkpoint).add({}, text) == 0);
}

TEST_CASE("marks stop piling up on one spot") {
    const auto workFor = [](size_t marks) {
        Fonts fonts({14, 16, 20}, true);
        Surface surface(40, 40, kWhite);
        Painter painter(surface);
        fonts.draw(painter, {}, std::u16string(marks, u'\u0301'), kCorner, kBlack);
        return painter.work();
    };
    CHECK(workFor(70'000) == 65'536 * workFor(1));
    CHECK(workFor(1) > 0);
}

TEST_CASE("unsmoothed text uses only its own colour") {
    Fonts fonts({14, 16, 20}, false);
    const Surface picture = textPicture(fonts, {}, u"Soft 鍵");
    const std::vector<Pixel>& pixels = picture.pixels().pixels;
    CHECK(std::ranges::count(pixels, kBlack) > 50);
    CHECK(std::ranges::count(pixels, kBlack) + std::ranges::count(pixels, kWhite) == std::ssize(pixels));
}

TEST_CASE("at a render scale, text is finer in the layer and in the same place") {
    Fonts fonts({14, 16, 20}, true);
    const Surface plain = textPicture(fonts, {}, u"Softkey plays old games");
    const Surface scaled = textPicture(fonts, {}, u"Softkey plays old games", 3);
    CHECK(scaled.pixels() == plain.pixels());
    CHECK(scaled.scaledPicture() != magnified(plain.pixels(), 3));
    const Rect coarse = inkOf(plain.pixels()) * 3;
    const Rect fine = inkOf(scaled.scaledPicture());
    CHECK(std::abs(fine.x - coarse.x) <= 3);
    CHECK(std::abs(fine.right() - coarse.right()) <= 3);
    CHECK(std::abs(fine.bottom() - coarse.bottom()) <= 3);
}

}  // namespace
}  // namespace softkey::midp::font_test
