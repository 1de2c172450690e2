#include <cstdio>

#include "midp/graphics/fonts.h"
#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {
namespace {

// A cache, so no part of the guest's state.
struct PhoneFonts : Fonts {
    using Fonts::Fonts;
    bool toldOfMissing = false;
};

PhoneFonts& fontsOf(Vm& vm) {
    if (auto* fonts = vm.findService<PhoneFonts>()) return *fonts;
    const Handset& handset = vm.service<Handset>();
    vm.provide(std::make_shared<PhoneFonts>(handset.fontHeights(), handset.quirks.smoothText));
    return vm.service<PhoneFonts>();
}

void tellOfMissingCharacter(Vm& vm, PhoneFonts& fonts) {
    const std::optional<char32_t> missing = fonts.firstMissing();
    if (!missing || std::exchange(fonts.toldOfMissing, true)) return;
    char message[100];
    std::snprintf(message, sizeof message, "the phone's fonts lack U+%04X; such characters are drawn as boxes",
                  static_cast<unsigned>(*missing));
    vm.log(vm::LogLevel::Info, "fonts", message);
}

std::u16string_view substring(std::u16string_view text, int offset, int length) {
    const auto part = vm::slice<vm::StringIndexError>(std::span(text), offset, length);
    return {part.data(), part.size()};
}

std::u16string_view characters(std::span<const char16_t> array, int offset, int length) {
    const auto part = vm::slice(array, offset, length);
    return {part.data(), part.size()};
}

struct PhoneGlyphs : vm::Native<PhoneGlyphs> {
    static constexpr const char* kTypeName = "midp.Glyphs";

    void serialize(Archive& archive) override { tally.serialize(archive); }

    GlyphTally tally;
};

void chargeForText(Vm& vm, FontStyle style, std::u16string_view text) {
    constexpr Time kCostPerGlyph = std::chrono::microseconds(20);
    // One text makes each glyph once, and no font has more.
    constexpr int64_t kMaxGlyphsMade = 1 << 16;
    const int64_t made = std::min(vm.state<PhoneGlyphs>().tally.add(style, text), kMaxGlyphsMade);
    vm.charge(kCostPerCharacter * std::ssize(text) + kCostPerGlyph * made);
}

int textWidth(Vm& vm, int attributes, std::u16string_view text) {
    const FontStyle style = FontStyle::fromAttributes(attributes);
    chargeForText(vm, style, text);
    return static_cast<int>(fontsOf(vm).width(style, text));
}

void drawText(Vm& vm, const NativeGraphics& g, std::u16string_view text, int x, int y, int anchor) {
    chargeForText(vm, g.font, text);
    PhoneFonts& fonts = fontsOf(vm);
    if (DrawingLog* log = logOf(vm, g)) log->letters.across += std::ssize(text);
    Drawing drawing(vm, g);
    const Point size{fonts.width(g.font, text), fonts.height(g.font)};
    fonts.draw(drawing, g.font, text, drawing.point(x, y) - anchorOffset(anchor, size, fonts.baseline(g.font)),
               g.colour);
    tellOfMissingCharacter(vm, fonts);
}

}  // namespace

void bindText(vm::NativeTable& natives) {
    using G = const NativeGraphics;
    natives.in(kGraphicsClass)
        .bind<&drawText>("drawString")
        .bind("drawSubstring", [](Vm& vm, G& g, std::u16string_view text, int offset, int length, int x, int y,
                                  int anchor) { drawText(vm, g, substring(text, offset, length), x, y, anchor); })
        .bind("drawChars", [](Vm& vm, G& g, std::span<const char16_t> array, int offset, int length, int x, int y,
                              int anchor) { drawText(vm, g, characters(array, offset, length), x, y, anchor); })
        .bind("drawChar", [](Vm& vm, G& g, char16_t c, int x, int y, int anchor) {
            drawText(vm, g, {&c, 1}, x, y, anchor);
        });
    natives.in("javax/microedition/lcdui/Font")
        .bind("heightOf", [](Vm& vm, int font) { return fontsOf(vm).height(FontStyle::fromAttributes(font)); })
        .bind("baselineOf", [](Vm& vm, int font) { return fontsOf(vm).baseline(FontStyle::fromAttributes(font)); })
        .bind("widthOf",
              [](Vm& vm, int font, char16_t c) {
                  return textWidth(vm, font, {&c, 1});
              })
        .bind("widthOf", [](Vm& vm, int font, std::u16string_view text, int offset,
                            int length) { return textWidth(vm, font, substring(text, offset, length)); })
        .bind("widthOf", [](Vm& vm, int font, std::span<const char16_t> array, int offset, int length) {
            return textWidth(vm, font, characters(array, offset, length));
        });
}

}  // namespace softkey::midp::graphics
