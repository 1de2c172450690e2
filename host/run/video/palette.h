#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "base/bitmap.h"

namespace softkey::host {

// Colours for some opaque pixels: their own if there are few enough, and otherwise by median cut. giflib's quantiser is
// not part of its library everywhere, and rounds even a picture of two colours.
class Palette {
public:
    Palette(std::span<const Pixel> pixels, size_t mostColours);

    const std::vector<Pixel>& colours() const { return colours_; }
    // The pixel must be one of those that it was made for.
    uint8_t indexOf(Pixel pixel) const;

private:
    bool takeExactly(std::span<const Pixel> pixels, size_t mostColours);
    void cut(std::span<const Pixel> pixels, size_t mostColours);

    std::vector<Pixel> colours_;
    std::unordered_map<Pixel, uint8_t> exact_;
    // By the top five bits of each channel. It is empty if the colours are exact.
    std::vector<uint8_t> cells_;
};

}  // namespace softkey::host
