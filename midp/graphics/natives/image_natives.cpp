#include <cstdlib>

#include "midp/asset_listener.h"
#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {
namespace {

using ImageKind = NativeImage::Kind;

NativeImage& newImage(Vm& vm, const Surface& surface, ImageKind kind = ImageKind::Immutable) {
    return vm.nativeHeap().make<NativeImage>(surface, kind);
}

NativeImage& createBlank(Vm& vm, int width, int height, Pixel colour) {
    reserveImage(vm, width, height);
    return newImage(vm, {width, height, colour, scaleForImage(vm, width * height)}, ImageKind::Mutable);
}

NativeImage& createScreen(Vm& vm, int width, int height) {
    reserveImage(vm, width, height);
    NativeImage& screen = newImage(vm, {width, height, kWhite, 1}, ImageKind::Screen);
    screen.setScreenScale(vm);
    return screen;
}

NativeImage& createDecoded(Vm& vm, ByteView data, int offset, int length) {
    return newImage(vm, Surface(decodeForGuest(vm, vm::slice(data, offset, length)).bitmap));
}

NativeImage& createMutableCopy(Vm& vm, const NativeImage& source) {
    const Rect whole = source.surface.bounds();
    reserveImage(vm, whole.width, whole.height);
    return newImage(vm, Surface(source.surface.pixels(), scaleForImage(vm, whole.area())), ImageKind::Mutable);
}

NativeImage& createFromRegion(Vm& vm, NativeImage& source, int x, int y, int width, int height, int transformNumber) {
    const Transform transform = checkedTransform(transformNumber);
    const Rect region{x, y, width, height};
    const Surface& from = source.surface;
    if (!from.bounds().contains(region)) throw vm::IllegalArgumentError("the region reaches outside the image");
    const bool whole = region == from.bounds() && transform == Transform::None;
    if (whole && !source.isMutable()) return source;
    reserveImage(vm, width, height);
    const int scale = from.layer() ? scaleForImage(vm, region.area()) : 1;
    if (whole && (!from.layer() || scale == from.scale())) return newImage(vm, from);
    Surface part(PixelView::of(from.pixels()).cropped(region).transformed(transform).toBitmap(), scale);
    if (Bitmap* layer = part.editLayer()) {
        *layer = PixelView::of(*from.layer()).cropped(region * scale).transformed(transform).toBitmap();
    }
    return newImage(vm, part);
}

NativeImage& createScaled(Vm& vm, const NativeImage& source, int width, int height) {
    reserveImage(vm, width, height);
    const Bitmap& from = source.surface.pixels();
    Bitmap bitmap(width, height);
    for (Coordinate y = 0; y < height; ++y) {
        for (Coordinate x = 0; x < width; ++x)
            bitmap.at(x, y) = from.at(x * from.width / width, y * from.height / height);
    }
    return newImage(vm, Surface(std::move(bitmap)));
}

NativeImage& createFromRgb(Vm& vm, std::span<const Pixel> pixels, int width, int height, bool useAlpha) {
    if (width > 0 && height > 0) pixels = vm::slice(pixels, 0, Coordinate{width} * height);
    reserveImage(vm, width, height);
    Bitmap bitmap(width, height);
    blendRows(useAlpha ? Blend::Replace : Blend::IgnoreAlpha, bitmap.row(0), 0, pixels.data(), 0, std::ssize(pixels),
              1);
    if (auto* listener = vm.findService<AssetListener>())
        listener->pixels(AssetListener::Pixels::MadeIntoImage, PixelView::of(bitmap), true);
    return newImage(vm, Surface(std::move(bitmap)));
}

void getRgb(Vm& vm, const NativeImage& image, std::span<Pixel> pixels, int offset, int scanLength, int x, int y,
            int width, int height) {
    const Rect region{x, y, width, height};
    if (!image.surface.bounds().contains(region)) throw vm::IllegalArgumentError("the area reaches outside the image");
    if (std::abs(Coordinate{scanLength}) < width) throw vm::IllegalArgumentError("the scan length is below the width");
    if (region.empty()) return;
    if (!PixelView{nullptr, offset, 1, scanLength, width, height}.fitsIn(pixels.size())) {
        throw vm::ArrayIndexError("the area reaches outside the array");
    }
    vm.charge(kCostPerPixel * region.area());
    const Bitmap& bitmap = image.surface.pixels();
    blendRows(Blend::Replace, &pixels[offset], scanLength, bitmap.row(y) + x, bitmap.width, width, height);
}

// Vendors let a game overwrite any image's pixels, alpha included.
void setPixels(Vm& vm, NativeImage& image, std::span<const Pixel> pixels, int x, int y, int width, int height) {
    const Rect region{x, y, width, height};
    if (region.empty() || !image.surface.bounds().contains(region)) {
        throw vm::IllegalArgumentError("the area is empty or reaches outside the image");
    }
    pixels = vm::slice(pixels, 0, region.area());
    vm.charge(kCostPerDrawing + kCostPerPixel * region.area());
    Bitmap bitmap(width, height);
    std::ranges::copy(pixels, bitmap.pixels.begin());
    Painter(image.surface).copy(Surface(std::move(bitmap)), region - region.origin(), region.origin());
}

// Gives the width, the height, the palette's size, the palette, and then an index for each pixel.
std::vector<Pixel> decodeIndexed(Vm& vm, ByteView data, int offset, int length) {
    const DecodedImage image = decodeForGuest(vm, vm::slice(data, offset, length));
    if (image.palette.empty()) throw vm::IllegalArgumentError("the picture has no palette");
    std::vector<Pixel> result{static_cast<Pixel>(image.bitmap.width), static_cast<Pixel>(image.bitmap.height),
                              static_cast<Pixel>(image.palette.size())};
    result.insert(result.end(), image.palette.begin(), image.palette.end());
    result.insert(result.end(), image.indices.begin(), image.indices.end());
    return result;
}

}  // namespace

void bindImage(vm::NativeTable& natives) {
    natives.in("javax/microedition/lcdui/Image")
        .bind<&createScreen>("createScreen")
        .bind<&createDecoded>("createImage")
        .bind<&createFromRegion>("createImage")
        .bind<&createFromRgb>("createRGBImage")
        .bind<&getRgb>("getRGB")
        .bind("getWidth", [](const NativeImage& image) { return image.surface.width(); })
        .bind("getHeight", [](const NativeImage& image) { return image.surface.height(); })
        .bind<&NativeImage::isMutable>("isMutable");
    natives.in("softkey/graphics/Images")
        .bind<&createBlank>("createBlank")
        .bind<&createMutableCopy>("createMutableCopy")
        .bind<&createScaled>("createScaled")
        .bind<&setPixels>("setPixels")
        .bind<&decodeIndexed>("decodeIndexed");
}

}  // namespace softkey::midp::graphics
