#include "oem/nokia/direct_graphics_natives.h"

#include "midp/graphics/natives/support.h"
#include "oem/nokia/packed_pixels.h"

namespace softkey::nokia {
namespace {

using namespace midp;
using namespace midp::graphics;

template <class Element>
using MaskOf = std::optional<std::span<Element>>;

Transform checkedManipulation(int manipulation) {
    if (const std::optional<Transform> transform = transformOfManipulation(manipulation)) return *transform;
    throw vm::IllegalArgumentError("manipulation " + std::to_string(manipulation));
}

template <class Element>
PixelFormat checkedFormat(int type, const PixelView& layout, std::span<Element> pixels, MaskOf<Element> mask) {
    const std::optional<PixelFormat> format = PixelFormat::numbered(type);
    if (!format || format->elementBits() != sizeof(Element) * 8) {
        throw vm::IllegalArgumentError("pixel format " + std::to_string(type));
    }
    if (layout.width < 0 || layout.height < 0) throw vm::IllegalArgumentError("the size is negative");
    if (!format->fits(layout, pixels.size()) || (mask && !format->fits(layout, mask->size()))) {
        throw vm::ArrayIndexError("the area reaches outside the array");
    }
    return *format;
}

// The part of a region that a transform takes to `part`.
Rect beforeTransform(Rect part, Transform transform, const Rect& region) {
    if (swapsAxes(transform)) part = {part.y, part.x, part.height, part.width};
    if (flipsX(transform)) part.x = region.width - part.right();
    if (flipsY(transform)) part.y = region.height - part.bottom();
    return part;
}

template <class Element>
void drawPacked(Vm& vm, const NativeGraphics& g, std::span<const Element> pixels, MaskOf<const Element> mask,
                bool useAlpha, const PixelView& layout, Point at, int manipulation, int type) {
    const Transform transform = checkedManipulation(manipulation);
    const PixelFormat format = checkedFormat(type, layout, pixels, mask);
    Drawing drawing(vm, g);
    const Point corner = g.offset() + at;
    const Point size = sizeAfter(transform, layout.bounds());
    const Rect whole{corner.x, corner.y, size.x, size.y};
    drawing.logPicture(whole, transform);
    const Rect area = whole & drawing.clip();
    if (area.empty()) return;
    const Rect needed = beforeTransform(area - corner, transform, layout.bounds());
    Bitmap unpacked(static_cast<int>(needed.width), static_cast<int>(needed.height));
    for (int y = 0; y < unpacked.height; ++y) {
        for (int x = 0; x < unpacked.width; ++x) {
            const PixelFormat::Place place = format.placeOf(layout, needed.x + x, needed.y + y);
            Pixel pixel = format.unpack(format.read(pixels, place));
            if (mask) pixel = (pixel & ~kOpaque) | format.unpackMask(format.read(*mask, place)) << 24;
            unpacked.at(x, y) = pixel;
        }
    }
    drawing.drawPixels(PixelView::of(unpacked).transformed(transform), area.origin(), useAlpha);
}

// What lies outside the image is left as it was in the array.
template <class Element>
void getPacked(Vm& vm, const NativeGraphics& g, std::span<Element> pixels, MaskOf<Element> mask,
               const PixelView& layout, Point at, int type) {
    const Point corner = g.offset() + at;
    if (corner.x < 0 || corner.y < 0) throw vm::IllegalArgumentError("the position is negative");
    const PixelFormat format = checkedFormat(type, layout, pixels, mask);
    const Bitmap& bitmap = g.surface().pixels();
    const Rect area = (layout.bounds() + corner) & bitmap.bounds();
    vm.charge(kCostPerDrawing + kCostPerPixel * area.area());
    for (Coordinate y = 0; y < area.height; ++y) {
        for (Coordinate x = 0; x < area.width; ++x) {
            const Pixel pixel = bitmap.at(area.x + x, area.y + y);
            const PixelFormat::Place place = format.placeOf(layout, x, y);
            format.write(pixels, place, format.pack(pixel));
            if (mask) format.write(*mask, place, format.packMask(alphaOf(pixel)));
        }
    }
}

template <class Element>
void drawWords(Vm& vm, const NativeGraphics& g, std::span<const Element> pixels, bool useAlpha, int offset,
               int scanLength, int x, int y, int width, int height, int manipulation, int type) {
    drawPacked<Element>(vm, g, pixels, std::nullopt, useAlpha, {nullptr, offset, 1, scanLength, width, height}, {x, y},
                        manipulation, type);
}

void drawBytes(Vm& vm, const NativeGraphics& g, ByteView pixels, MaskOf<const uint8_t> mask, int offset, int scanLength,
               int x, int y, int width, int height, int manipulation, int type) {
    drawPacked<uint8_t>(vm, g, pixels, mask, mask.has_value(), {nullptr, offset, 1, scanLength, width, height}, {x, y},
                        manipulation, type);
}

template <class Element>
void getWords(Vm& vm, const NativeGraphics& g, std::span<Element> pixels, int offset, int scanLength, int x, int y,
              int width, int height, int type) {
    getPacked<Element>(vm, g, pixels, std::nullopt, {nullptr, offset, 1, scanLength, width, height}, {x, y}, type);
}

void getBytes(Vm& vm, const NativeGraphics& g, std::span<uint8_t> pixels, MaskOf<uint8_t> mask, int offset,
              int scanLength, int x, int y, int width, int height, int type) {
    getPacked<uint8_t>(vm, g, pixels, mask, {nullptr, offset, 1, scanLength, width, height}, {x, y}, type);
}

void drawManipulated(Vm& vm, const NativeGraphics& g, const NativeImage* image, int x, int y, int anchor,
                     int manipulation) {
    if (!imageToDraw(vm, image)) return;
    const Transform transform = checkedManipulation(manipulation);
    const Rect whole = image->surface.bounds();
    Drawing drawing(vm, g);
    drawing.drawImage(*image, whole, transform,
                      drawing.point(x, y) - anchorOffset(anchor, sizeAfter(transform, whole)));
}

template <bool kFilled>
void paintPolygon(Vm& vm, const NativeGraphics& g, std::span<const int> xs, int xOffset, std::span<const int> ys,
                  int yOffset, int count, Pixel colour) {
    // Every corner is weighed against every row, or a dotted edge against every column, and one call must not hold up
    // the host.
    constexpr int kMaxCorners = 1 << 14;
    constexpr Coordinate kMaxCornersTimesLines = 1 << 24;
    xs = vm::slice(xs, xOffset, count);
    ys = vm::slice(ys, yOffset, count);
    if (count > kMaxCorners || count * (g.clip.width + g.clip.height) > kMaxCornersTimesLines) {
        throw vm::OutOfMemoryError("a polygon has too many corners");
    }
    Drawing drawing(vm, g);
    std::vector<Point> corners(count);
    for (int i = 0; i < count; ++i) corners[i] = drawing.point(xs[i], ys[i]);
    if (kFilled) {
        fillPolygon(drawing, corners, colour);
    } else {
        drawPolygon(drawing, corners, {colour, g.dotted});
    }
}

}  // namespace

void bindDirectGraphics(vm::NativeTable& natives) {
    natives.in("javax/microedition/lcdui/NokiaGraphics")
        .bind<&drawManipulated>("drawImage")
        .bind<&paintPolygon<false>>("drawPolygon")
        .bind<&paintPolygon<true>>("fillPolygon")
        .bind<&drawBytes>("drawPixels")
        .bind<&drawWords<uint16_t>>("drawPixels")
        .bind<&drawWords<uint32_t>>("drawPixels")
        .bind<&getBytes>("getPixels")
        .bind<&getWords<uint16_t>>("getPixels")
        .bind<&getWords<uint32_t>>("getPixels")
        .bind("getNativePixelFormat",
              [](Vm& vm, vm::Ref /*self*/) { return quirksOf(vm).nokiaPixelsHaveAlpha ? 4444 : 565; });
}

}  // namespace softkey::nokia
