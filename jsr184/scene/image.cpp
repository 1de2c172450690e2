#include "jsr184/scene/image.h"

#include <array>

namespace softkey::m3g {
namespace {

constexpr Color kGreyStep = 0x010101;

Image2D::Format checkedFormat(Image2D::Format format) {
    return oneOf(format, Image2D::Format::Alpha, Image2D::Format::Rgba, "pixel format");
}

uint64_t checkedArea(int32_t width, int32_t height) {
    require(width > 0 && height > 0, "the image's size is not positive");
    return static_cast<uint64_t>(width) * height;
}

}  // namespace

void Image2D::checkSize(int32_t width, int32_t height) {
    requireWithinLimit(checkedArea(width, height) <= (1 << 24) && std::max(width, height) <= kMaxImageSide,
                       "an Image2D may have 16 million pixels, and sides of 8192");
}

Image2D::Image2D(Format format, int32_t width, int32_t height) : format(checkedFormat(format)), isMutable(true) {
    allocate(width, height);
}

Image2D::Image2D(Format format, int32_t width, int32_t height, ByteView pixels) : format(checkedFormat(format)) {
    requireLength(pixels, checkedArea(width, height) * bytesPerPixel());
    allocate(width, height);
    copyIn({0, 0, width, height}, pixels);
}

Image2D::Image2D(Format format, int32_t width, int32_t height, ByteView indices, ByteView palette)
    : format(checkedFormat(format)) {
    requireLength(indices, checkedArea(width, height));
    std::array<Color, 256> colors{};
    colors.fill(kWhite);
    const size_t step = bytesPerPixel();
    require(palette.size() >= colors.size() * step || palette.size() % step == 0, "the palette ends inside an entry");
    for (size_t i = 0; i < std::min(colors.size(), palette.size() / step); ++i) colors[i] = widen(&palette[i * step]);
    allocate(width, height);
    auto& pixels = edit().pixels;
    std::ranges::transform(indices.first(pixels.size()), pixels.begin(), [&](uint8_t index) { return colors[index]; });
}

Image2D::Image2D(Format format, Bitmap source, bool sourceHasAlpha) : format(checkedFormat(format)) {
    checkSize(source.width, source.height);
    for (Color& pixel : source.pixels) {
        if (format == Format::Alpha) {
            pixel = (sourceHasAlpha ? pixel : brightnessOf(pixel) << 24) | kRgbMask;
            continue;
        }
        if (format < Format::Rgb) pixel = (pixel & kAlphaMask) | brightnessOf(pixel) * kGreyStep;
        if (!hasAlpha()) pixel |= kAlphaMask;
    }
    edit() = std::move(source);
}

void Image2D::set(const Rect& area, ByteView pixels) {
    requireState(isMutable, "the image is immutable");
    require(!area.empty() && bitmap->bounds().contains(area), "the area is not inside the image");
    requireLength(pixels, area.area() * bytesPerPixel());
    copyIn(area, pixels);
    changed = true;
}

Bitmap& Image2D::edit() {
    mipmaps_.reset();
    return bitmap.edit();
}

const std::shared_ptr<const gfx3d::Mipmaps>& Image2D::mipmaps() {
    if (!mipmaps_) mipmaps_ = std::make_shared<const gfx3d::Mipmaps>(gfx3d::mipmapsOf(*bitmap));
    return mipmaps_;
}

Bytes Image2D::toBytes() const {
    Bytes bytes;
    for (const Color pixel : bitmap->pixels) {
        if (format >= Format::Rgb) bytes.insert(bytes.end(), {uint8_t(pixel >> 16), uint8_t(pixel >> 8)});
        if (hasColor()) bytes.push_back(pixel);
        if (hasAlpha()) bytes.push_back(pixel >> 24);
    }
    return bytes;
}

void Image2D::allocate(int32_t width, int32_t height) {
    checkSize(width, height);
    edit() = Bitmap(width, height, kWhite);
}

void Image2D::copyIn(const Rect& area, ByteView pixels) {
    Bitmap& target = edit();
    const uint8_t* from = pixels.data();
    const size_t step = bytesPerPixel();
    for (auto y = area.y; y < area.bottom(); ++y) {
        for (Color& pixel : std::span(&target.at(area.x, y), area.width)) {
            pixel = widen(from);
            from += step;
        }
    }
}

size_t Image2D::bytesPerPixel() const {
    return (format >= Format::Rgb ? 3 : hasColor()) + hasAlpha();
}

Color Image2D::widen(const uint8_t* pixel) const {
    switch (format) {
        case Format::Alpha: return Color{pixel[0]} << 24 | kRgbMask;
        case Format::Luminance: return kAlphaMask | pixel[0] * kGreyStep;
        case Format::LuminanceAlpha: return Color{pixel[1]} << 24 | pixel[0] * kGreyStep;
        case Format::Rgb: return kAlphaMask | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
        default: return Color{pixel[3]} << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    }
}

}  // namespace softkey::m3g
