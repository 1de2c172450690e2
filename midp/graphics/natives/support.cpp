#include "midp/graphics/natives/support.h"

#include "midp/asset_listener.h"
#include "midp/graphics/natives/bindings.h"

namespace softkey::midp {

void bindGraphics(vm::NativeTable& natives) {
    graphics::bindGraphicsState(natives);
    graphics::bindShapes(natives);
    graphics::bindBlits(natives);
    graphics::bindText(natives);
    graphics::bindImage(natives);
    graphics::bindLayers(natives);
}

namespace graphics {

void Drawing::drawImage(const NativeImage& image, const Rect& region, Transform transform, Point to) {
    const Point size = sizeAfter(transform, region);
    // A buffer as large as the screen says nothing new, since what was drawn on it is in the log.
    if (!image.isMutable() || image.surface.bounds() != graphics_.surface().bounds()) {
        logPicture({to.x, to.y, size.x, size.y}, transform);
    }
    draw(image.surface, region, transform, to);
}

Point anchorOffset(int anchor, Point size, std::optional<Coordinate> baseline) {
    enum { HCenter = 1, VCenter = 2, Left = 4, Right = 8, Top = 16, Bottom = 32, Baseline = 64 };
    const int across = anchor & (HCenter | Left | Right);
    const int down = anchor & (VCenter | Top | Bottom | (baseline ? Baseline : 0));
    if (anchor != (across | down) || (across & (across - 1)) || (down & (down - 1))) {
        throw vm::IllegalArgumentError("anchor " + std::to_string(anchor));
    }
    Point offset;
    if (across == HCenter) offset.x = size.x / 2;
    if (across == Right) offset.x = size.x;
    if (down == VCenter) offset.y = size.y / 2;
    if (down == Bottom) offset.y = size.y;
    if (down == Baseline) offset.y = baseline.value_or(0);
    return offset;
}

Transform checkedTransform(int number) {
    if (const std::optional<Transform> transform = transformNumbered(number)) return *transform;
    throw vm::IllegalArgumentError("transform " + std::to_string(number));
}

const NativeImage* imageToDraw(Vm& vm, const NativeImage* image) {
    if (!image && !quirksOf(vm).ignoreBadImageDraws) throw vm::NullPointerError("the image is null");
    return image;
}

void reserveImage(Vm& vm, Coordinate width, Coordinate height, Time costPerPixel) {
    const auto complaint = [=] { return "an image cannot be " + std::to_string(width) + "x" + std::to_string(height); };
    if (width <= 0 || height <= 0) throw vm::IllegalArgumentError(complaint());
    if (width * height > kMaxImagePixels) throw vm::OutOfMemoryError(complaint());
    vm.nativeHeap().requireRoom(width * height * sizeof(Pixel));
    vm.charge(kCostPerDrawing + costPerPixel * (width * height));
}

DecodedImage decodeForGuest(Vm& vm, ByteView data) {
    vm.charge(kCostPerPixel * std::ssize(data));
    if (const std::optional<ImageHeader> header = readImageHeader(data)) {
        reserveImage(vm, header->width, header->height, kCostPerDecodedPixel);
        if (header->format == ImageFormat::Gif)
            vm.charge(kCostPerGifByte * std::min<int64_t>(std::ssize(data), kMaxGifBytes));
    }
    try {
        DecodedImage image = decodeImage(data);
        if (auto* listener = vm.findService<AssetListener>()) listener->file(AssetListener::File::Picture, data, "");
        return image;
    } catch (const ImageError& error) {
        throw vm::IllegalArgumentError(error.what());
    }
}

}  // namespace graphics
}  // namespace softkey::midp
