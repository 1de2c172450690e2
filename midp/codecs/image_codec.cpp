#include <array>
#include <string>

#include "midp/codecs/formats.h"

namespace softkey::midp {
namespace {

struct Codec {
    std::optional<ImageHeader> (*header)(ByteView);
    void (*decode)(ByteView, DecodedImage&);
};

// In the order of ImageFormat.
constexpr Codec kCodecs[] = {
    {codecs::pngHeader, codecs::decodePng},   {codecs::jpegHeader, codecs::decodeJpeg},
    {codecs::gifHeader, codecs::decodeGif},   {codecs::bmpHeader, codecs::decodeBmp},
    {codecs::wbmpHeader, codecs::decodeWbmp},
};

std::optional<ImageHeader> headerOfAnySize(ByteView data) {
    for (const Codec& codec : kCodecs) {
        if (std::optional<ImageHeader> header = codec.header(data)) return header;
    }
    return std::nullopt;
}

bool isWithinLimits(const ImageHeader& header) {
    return header.width > 0 && header.height > 0 && header.width <= kMaxImageSide && header.height <= kMaxImageSide &&
           int64_t{header.width} * header.height <= kMaxImagePixels;
}

}  // namespace

std::optional<ImageHeader> readImageHeader(ByteView data) {
    const std::optional<ImageHeader> header = headerOfAnySize(data);
    return header && isWithinLimits(*header) ? header : std::nullopt;
}

DecodedImage decodeImage(ByteView data) {
    const std::optional<ImageHeader> header = headerOfAnySize(data);
    if (!header) throw ImageError("not a PNG, JPEG, GIF, BMP or WBMP picture");
    if (!isWithinLimits(*header)) {
        throw ImageError("a picture cannot be " + std::to_string(header->width) + "x" + std::to_string(header->height) +
                         " pixels");
    }
    DecodedImage image{header->format, Bitmap(header->width, header->height)};
    kCodecs[static_cast<int>(header->format)].decode(data, image);
    return image;
}

void codecs::applyPalette(DecodedImage& image, int rows) {
    std::array<Pixel, 256> colours;
    colours.fill(kBlack);
    std::copy_n(image.palette.begin(), std::min(image.palette.size(), colours.size()), colours.begin());
    const size_t count = static_cast<size_t>(rows) * image.bitmap.width;
    for (size_t i = 0; i < count; ++i) image.bitmap.pixels[i] = colours[image.indices[i]];
}

}  // namespace softkey::midp
