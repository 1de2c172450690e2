#include "oem/nokia/packed_pixels.h"

namespace softkey::nokia {
namespace {

// Repeats the low bits of the value until they fill a byte.
uint32_t widenedToByte(uint32_t value, int bits) {
    uint32_t level = (value << (8 - bits)) & 0xFF;
    for (; bits < 8; bits *= 2) level |= level >> bits;
    return level;
}

uint32_t narrowedByte(uint32_t level, int bits) {
    return (level & 0xFF) >> (8 - bits);
}

}  // namespace

std::optional<PixelFormat> PixelFormat::numbered(int type) {
    static constexpr PixelFormat kFormats[] = {
        {1, 1, 0, 0, 0, 0},     {-1, 1, 0, 0, 0, 0},    {2, 2, 0, 0, 0, 0},     {4, 4, 0, 0, 0, 0},
        {8, 8, 0, 0, 0, 0},     {332, 8, 0, 3, 3, 2},   {4444, 16, 4, 4, 4, 4}, {444, 16, 0, 4, 4, 4},
        {555, 16, 0, 5, 5, 5},  {1555, 16, 1, 5, 5, 5}, {565, 16, 0, 5, 6, 5},  {888, 32, 0, 8, 8, 8},
        {8888, 32, 8, 8, 8, 8},
    };
    const auto* found = std::ranges::find(kFormats, type, &PixelFormat::type_);
    return found == std::end(kFormats) ? std::nullopt : std::optional(*found);
}

// The grey formats count ink, as the screens that they were made for did: 0 is white.
Pixel PixelFormat::unpack(uint32_t value) const {
    if (isGrey()) return grey(255 - widenedToByte(value, bits_));
    return argb(alpha_ == 0 ? 255 : widenedToByte(value >> (red_ + green_ + blue_), alpha_),
                widenedToByte(value >> (green_ + blue_), red_), widenedToByte(value >> blue_, green_),
                widenedToByte(value, blue_));
}

uint32_t PixelFormat::pack(Pixel pixel) const {
    if (isGrey()) return narrowedByte(255 - brightnessOf(pixel), bits_);
    return narrowedByte(pixel >> 24, alpha_) << (red_ + green_ + blue_) |
           narrowedByte(pixel >> 16, red_) << (green_ + blue_) | narrowedByte(pixel >> 8, green_) << blue_ |
           narrowedByte(pixel, blue_);
}

uint32_t PixelFormat::unpackMask(uint32_t value) const {
    return widenedToByte(value, bits_);
}

uint32_t PixelFormat::packMask(uint32_t alpha) const {
    return narrowedByte(alpha, bits_);
}

PixelFormat::Place PixelFormat::placeOf(const PixelView& layout, Coordinate x, Coordinate y) const {
    if (isVertical()) {
        // Each byte is a column of eight, with the top pixel in its lowest bit.
        const Coordinate scanLength = layout.yStep;
        const Coordinate row = layout.start / scanLength + y;
        return {row / 8 * scanLength + layout.start % scanLength + x, static_cast<int>(row % 8)};
    }
    const Coordinate index = layout.indexOf(x, y);
    if (bits_ >= 8) return {index, 0};
    const int perByte = 8 / bits_;
    return {index / perByte, 8 - bits_ * static_cast<int>(index % perByte + 1)};
}

bool PixelFormat::fits(const PixelView& layout, size_t elements) const {
    if (layout.bounds().empty()) return true;
    if (!isVertical()) return layout.fitsIn(elements * (elementBits() / bits_));
    return layout.yStep > 0 && layout.start >= 0 &&
           placeOf(layout, layout.width - 1, layout.height - 1).element < static_cast<Coordinate>(elements);
}

}  // namespace softkey::nokia
