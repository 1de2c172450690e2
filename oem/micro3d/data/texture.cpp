#include "oem/micro3d/data/texture.h"

#include <bit>

#include "midp/codecs/image_codec.h"
#include "oem/micro3d/data/field_reader.h"

namespace softkey::micro3d {
namespace {

Bitmap keyedPictureOf(ByteView file) {
    const std::optional<midp::ImageHeader> header = midp::readImageHeader(file);
    requireOfFile(header && header->format == midp::ImageFormat::Bmp, "it is not a BMP file");
    requireOfFile(std::max(header->width, header->height) <= Texture::kMaxSide, "a side of it is over 1024 pixels");
    try {
        midp::DecodedImage image = midp::decodeImage(file);
        for (size_t i = 0; i < image.indices.size(); ++i) {
            if (image.indices[i] == 0) image.bitmap.pixels[i] &= gfx3d::kRgbMask;
        }
        return std::move(image.bitmap);
    } catch (const midp::ImageError& error) {
        throw EngineError(error.what());
    }
}

}  // namespace

Texture::Texture(ByteView file) : Texture(keyedPictureOf(file)) {}

Texture::Texture(const Bitmap& picture) {
    const auto key = std::ranges::find(picture.pixels, 0U, alphaOf);
    const auto padded = [](unsigned side) { return static_cast<int>(std::bit_ceil(side)); };
    Bitmap bitmap(padded(picture.width), padded(picture.height), key == picture.pixels.end() ? 0 : *key);
    for (int y = 0; y < picture.height; ++y) std::copy_n(picture.row(y), picture.width, bitmap.row(y));
    keyed = Shared(bitmap);
    for (Pixel& pixel : bitmap.pixels) pixel |= kOpaque;
    opaque = Shared(std::move(bitmap));
}

}  // namespace softkey::micro3d
