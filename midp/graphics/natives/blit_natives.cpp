#include "midp/asset_listener.h"
#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {
namespace {

void drawImage(Vm& vm, const NativeGraphics& g, const NativeImage* image, int x, int y, int anchor) {
    if (!imageToDraw(vm, image)) return;
    const Rect whole = image->surface.bounds();
    Drawing drawing(vm, g);
    const Point corner = drawing.point(x, y) - anchorOffset(anchor, {whole.width, whole.height});
    drawing.drawImage(*image, whole, Transform::None, corner);
}

void drawRegion(Vm& vm, const NativeGraphics& g, const NativeImage* image, int sourceX, int sourceY, int width,
                int height, int transformNumber, int x, int y, int anchor) {
    Rect region{sourceX, sourceY, width, height};
    if (!imageToDraw(vm, image) || region.empty()) return;
    const Transform transform = checkedTransform(transformNumber);
    const Rect whole = image->surface.bounds();
    if ((image == g.target || !whole.contains(region)) && !quirksOf(vm).ignoreBadImageDraws) {
        throw vm::IllegalArgumentError(image == g.target ? "an image cannot be drawn on itself"
                                                         : "the region reaches outside the image");
    }
    region = region & whole;
    Drawing drawing(vm, g);
    Point corner = drawing.point(x, y) - anchorOffset(anchor, sizeAfter(transform, region));
    const Point backward{std::min<Coordinate>(g.translation.x, 0), std::min<Coordinate>(g.translation.y, 0)};
    if (backward != Point{} && quirksOf(vm).regionIgnoresNegativeTranslation) corner = corner - backward;
    drawing.drawImage(*image, region, transform, corner);
}

void copyArea(Vm& vm, const NativeGraphics& g, int sourceX, int sourceY, int width, int height, int x, int y,
              int anchor) {
    if (g.target->kind == NativeImage::Kind::Screen) throw vm::IllegalStateError("copyArea on the display");
    Drawing drawing(vm, g);
    const Rect region = drawing.box(sourceX, sourceY, width, height);
    if (!g.surface().bounds().contains(region)) throw vm::IllegalArgumentError("the area reaches outside the image");
    drawing.copy(g.surface(), region, drawing.point(x, y) - anchorOffset(anchor, {width, height}));
}

void drawRgb(Vm& vm, const NativeGraphics& g, std::span<const Pixel> pixels, int offset, int scanLength, int x, int y,
             int width, int height, bool useAlpha) {
    Drawing drawing(vm, g);
    Point corner = drawing.point(x, y);
    if (g.translation != Point{} && quirksOf(vm).drawRgbIgnoresTranslation) corner = corner - g.translation;
    const PixelView given{pixels.data(), offset, 1, scanLength, width, height};
    drawing.logPicture(given.bounds() + corner, Transform::None);
    if (auto* listener = vm.findService<AssetListener>(); listener && given.fitsIn(pixels.size()))
        listener->pixels(AssetListener::Pixels::Drawn, given, useAlpha);
    // Games pass arrays that are too short for what lies outside the clip, which phones never read.
    const Rect area = (given.bounds() + corner) & drawing.clip();
    if (area.empty()) return;
    PixelView visible = given.cropped(area - corner);
    if (!visible.fitsIn(pixels.size())) {
        if (!quirksOf(vm).ignoreBadImageDraws) throw vm::ArrayIndexError("the area reaches outside the array");
        drawing.addWork(visible.height);
        while (!visible.fitsIn(pixels.size())) --visible.height;
    }
    drawing.drawPixels(visible, area.origin(), useAlpha);
}

}  // namespace

void bindBlits(vm::NativeTable& natives) {
    natives.in(kGraphicsClass)
        .bind<&drawImage>("drawImage")
        .bind<&drawRegion>("drawRegion")
        .bind<&copyArea>("copyArea")
        .bind<&drawRgb>("drawRGB");
}

}  // namespace softkey::midp::graphics
