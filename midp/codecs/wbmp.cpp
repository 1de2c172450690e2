#include "midp/codecs/formats.h"

namespace softkey::midp::codecs {
namespace {

size_t wbmpRowBytes(int width) {
    return (width + 7) / 8;
}

}  // namespace

// The format has no signature beyond two zeros, so the length must be exactly what the size calls for.
std::optional<ImageHeader> wbmpHeader(ByteView data) {
    size_t at = 2;
    const auto readNumber = [&] {
        const uint32_t first = byteAt(data, at++);
        return static_cast<int>(first < 0x80 ? first : (first & 0x7F) << 7 | (byteAt(data, at++) & 0x7F));
    };
    const int width = readNumber();
    const int height = readNumber();
    if (bigEndianAt(data, 0, 2) != 0 || width == 0 || height == 0 || data.size() != at + wbmpRowBytes(width) * height) {
        return std::nullopt;
    }
    return ImageHeader{ImageFormat::Wbmp, width, height};
}

void decodeWbmp(ByteView data, DecodedImage& image) {
    Bitmap& bitmap = image.bitmap;
    const size_t rowBytes = wbmpRowBytes(bitmap.width);
    const ByteView bits = data.last(rowBytes * bitmap.height);
    image.greyscale = true;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            bitmap.at(x, y) = (bits[y * rowBytes + x / 8] >> (7 - x % 8) & 1) ? kWhite : kBlack;
        }
    }
}

}  // namespace softkey::midp::codecs
