#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {
namespace {

void resetGraphics(NativeGraphics& g, NativeImage& target, int originX, int originY, int x, int y, int width,
                   int height) {
    g.target = &target;
    g.origin = {originX, originY};
    g.clip = g.limit = Rect{x, y, width, height} & target.surface.bounds();
    g.translation = {};
    g.colour = kBlack;
    g.dotted = false;
    g.font = {};
}

// The translation is two Java ints, and wraps as they do.
void translate(NativeGraphics& g, int x, int y) {
    g.translation = {static_cast<int>(g.translation.x + x), static_cast<int>(g.translation.y + y)};
}

void setClip(Vm& vm, NativeGraphics& g, int x, int y, int width, int height) {
    const Rect area = Rect{x, y, width, height} + g.offset();
    if (DrawingLog* log = logOf(vm, g)) log->noteArea(DrawingLog::Kind::Clip, area);
    g.clip = area & g.limit;
}

void setColourComponents(NativeGraphics& g, uint32_t red, uint32_t green, uint32_t blue) {
    if ((red | green | blue) > 255) throw vm::IllegalArgumentError("a colour component is outside 0 to 255");
    g.colour = argb(255, red, green, blue);
}

void setStrokeStyle(NativeGraphics& g, int style) {
    if (style != 0 && style != 1) throw vm::IllegalArgumentError("stroke style " + std::to_string(style));
    g.dotted = style == 1;
}

}  // namespace

void bindGraphicsState(vm::NativeTable& natives) {
    using G = NativeGraphics;
    natives.in(kGraphicsClass)
        .bind("create",
              [](Vm& vm, vm::Ref self, NativeImage& image) { vm.attach(self, vm.nativeHeap().make<G>(image)); })
        .bind<&resetGraphics>("resetState")
        .bind<&translate>("translate")
        .bind("getTranslateX", [](G& g) { return static_cast<int>(g.translation.x); })
        .bind("getTranslateY", [](G& g) { return static_cast<int>(g.translation.y); })
        .bind<&setClip>("setClip")
        .bind("clipRect",
              [](G& g, int x, int y, int w, int h) {
                  g.clip = (Rect{x, y, w, h} + g.offset()) & g.clip;
              })
        .bind("getClipX", [](G& g) { return static_cast<int>(g.clip.x - g.offset().x); })
        .bind("getClipY", [](G& g) { return static_cast<int>(g.clip.y - g.offset().y); })
        .bind("getClipWidth", [](G& g) { return static_cast<int>(g.clip.width); })
        .bind("getClipHeight", [](G& g) { return static_cast<int>(g.clip.height); })
        .bind("setColor", [](G& g, Pixel rgb) { g.colour = rgb | kOpaque; })
        .bind<&setColourComponents>("setColor")
        .bind("setArgbColor", [](G& g, Pixel colour) { g.colour = colour; })
        .bind<&G::colour>("getArgbColor")
        .bind("getGrayScale", [](G& g) { return brightnessOf(g.colour); })
        .bind<&setStrokeStyle>("setStrokeStyle")
        .bind("getStrokeStyle", [](G& g) { return g.dotted ? 1 : 0; })
        .bind("setFontAttributes", [](G& g, int attributes) { g.font = FontStyle::fromAttributes(attributes); });
}

}  // namespace softkey::midp::graphics
