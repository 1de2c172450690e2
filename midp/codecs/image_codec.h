#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "base/bitmap.h"
#include "base/types.h"

namespace softkey::midp {

enum class ImageFormat { Png, Jpeg, Gif, Bmp, Wbmp };

// The data is not a picture, is damaged beyond use, or is too large. what() names the cause.
struct ImageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr int kMaxImageSide = 16384;
inline constexpr int64_t kMaxImagePixels = int64_t{1} << 24;
// Up to the end of the first frame. A code of a few bits can make giflib clear a table of 16 KiB.
inline constexpr size_t kMaxGifBytes = size_t{1} << 20;

struct ImageHeader {
    ImageFormat format = ImageFormat::Png;
    int width = 0;
    int height = 0;
};

struct DecodedImage {
    ImageFormat format = ImageFormat::Png;
    Bitmap bitmap;
    // How the file stores its pixels, which decides the format of an M3G Image2D.
    bool greyscale = false;
    bool hasAlpha = false;
    // For a file with a palette: its colours, and each pixel's index into them.
    std::vector<Pixel> palette;
    Bytes indices;
};

// Goes by content, never by name. Gives nothing for data that decodeImage would refuse at once.
std::optional<ImageHeader> readImageHeader(ByteView data);

// Ignores checksums, and keeps the rows that could be read from a file that breaks off. Throws ImageError.
DecodedImage decodeImage(ByteView data);

// RGB if every pixel is opaque, otherwise RGBA.
Bytes encodePng(const Bitmap& bitmap);

}  // namespace softkey::midp
