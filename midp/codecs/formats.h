#pragma once

// What each format's file gives to image_codec.cpp. A header function gives nothing for data in another format.
// A decode function is called only with a header that is within the size limits.

#include "base/byte_reader.h"
#include "base/os/files.h"
#include "midp/codecs/image_codec.h"

namespace softkey::midp::codecs {

std::optional<ImageHeader> pngHeader(ByteView data);
std::optional<ImageHeader> jpegHeader(ByteView data);
std::optional<ImageHeader> gifHeader(ByteView data);
std::optional<ImageHeader> bmpHeader(ByteView data);
std::optional<ImageHeader> wbmpHeader(ByteView data);

// Each is given an image with a transparent bitmap of the header's size.
void decodePng(ByteView data, DecodedImage& image);
void decodeJpeg(ByteView data, DecodedImage& image);
void decodeGif(ByteView data, DecodedImage& image);
void decodeBmp(ByteView data, DecodedImage& image);
void decodeWbmp(ByteView data, DecodedImage& image);

// Colours the first rows of the bitmap from the indices. An index beyond the palette is black.
void applyPalette(DecodedImage& image, int rows);

inline bool hasTextAt(ByteView data, size_t at, std::string_view text) {
    return data.size() >= at + text.size() && asText(data.subspan(at, text.size())) == text;
}

}  // namespace softkey::midp::codecs
