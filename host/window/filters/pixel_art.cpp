// Edges are found by the rule of Hyllian's xBR: one runs across a pixel's corner if colours differ less along that
// diagonal than across it.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "host/window/filters/picture_filters.h"

namespace softkey::host {
namespace {

// An edge cuts a corner at 45 degrees, or runs along the row, the column or both.
constexpr int kShallowCut = 1;
constexpr int kSteepCut = 2;
constexpr int kCutShapes = 4;
constexpr int kFullCover = 256;

// The eye is keener on brightness than on hue.
int visibleDifference(Pixel one, Pixel other) {
    const auto apart = [&](int shift) {
        return static_cast<uint8_t>(one >> shift) - static_cast<uint8_t>(other >> shift);
    };
    const int brightness = (77 * apart(16) + 150 * apart(8) + 29 * apart(0)) / 256;
    return 4 * std::abs(brightness) + std::abs(apart(16) - brightness) + std::abs(apart(0) - brightness);
}

Pixel mixed(Pixel under, Pixel over, uint32_t cover) {
    const auto part = [&](Pixel mask) {
        return ((under & mask) * (kFullCover - cover) + (over & mask) * cover) >> 8 & mask;
    };
    return kOpaque | part(0xFF00FF) | part(0x00FF00);
}

// How much of each pixel of a block lies beyond a cut of its bottom right corner.
std::vector<uint32_t> coverOf(int shape, int factor) {
    constexpr int kSamples = 16;
    const int side = factor * kSamples;
    std::vector<uint32_t> cover(factor * factor);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double x = (column + 0.4) / side;
            const double y = (row + 0.6) / side;
            cover[row / kSamples * factor + column / kSamples] +=
                x + y > 1.5 || ((shape & kShallowCut) && y + x / 2 > 1) || ((shape & kSteepCut) && x + y / 2 > 1);
        }
    }
    return cover;
}

class PixelArtScaler {
public:
    PixelArtScaler(const Bitmap& picture, int factor)
        : padded_(picture.width + 2 * kMargin, picture.height + 2 * kMargin), factor_(factor) {
        for (int y = 0; y < padded_.height; ++y) {
            const Pixel* const row = picture.row(std::clamp(y - kMargin, 0, picture.height - 1));
            for (int x = 0; x < padded_.width; ++x)
                padded_.at(x, y) = row[std::clamp(x - kMargin, 0, picture.width - 1)];
        }
        for (int shape = 0; shape < kCutShapes; ++shape) covers_[shape] = coverOf(shape, factor);
    }

    // The pixel's block must be filled with its own colour.
    void roundCorners(Bitmap& large, int x, int y) const {
        for (const int down : {-1, 1}) {
            for (const int right : {-1, 1}) roundCorner(large, x, y, right, down);
        }
    }

private:
    static constexpr int kMargin = 2;

    // It is written for the bottom right corner, and `right` and `down` mirror it.
    void roundCorner(Bitmap& large, int x, int y, int right, int down) const {
        constexpr int kAlike = 48;
        const Pixel* const origin = padded_.row(y + kMargin) + x + kMargin;
        const auto at = [&](int column, int row) { return origin[column * right + row * down * padded_.width]; };
        const Pixel own = *origin;
        const Pixel beside = at(1, 0);
        const Pixel below = at(0, 1);
        if (own == beside || own == below) return;
        const auto differ = visibleDifference;
        const Pixel across = at(1, 1);
        const int along = differ(own, at(1, -1)) + differ(own, at(-1, 1)) + differ(across, at(2, 0)) +
                          differ(across, at(0, 2)) + 4 * differ(below, beside);
        const int through = differ(below, at(-1, 0)) + differ(below, at(1, 2)) + differ(beside, at(2, 1)) +
                            differ(beside, at(0, -1)) + 4 * differ(own, across);
        if (along >= through) return;
        // Without this, lone dots would shrink and the corners of boxes would be cut off.
        const auto alike = [](Pixel one, Pixel other) { return visibleDifference(one, other) < kAlike; };
        const bool continues = alike(own, at(-1, 1)) || alike(own, at(1, -1)) ||
                               (!alike(beside, at(0, -1)) && !alike(below, at(-1, 0)) && !alike(beside, at(1, -1)));
        if (!continues) return;

        const int alongRow = differ(beside, at(-1, 1));
        const int alongColumn = differ(below, at(1, -1));
        int shape = 0;
        if (2 * alongRow <= alongColumn && own != at(-1, 1) && at(-1, 0) != at(-1, 1)) shape |= kShallowCut;
        if (2 * alongColumn <= alongRow && own != at(1, -1) && at(0, -1) != at(1, -1)) shape |= kSteepCut;
        const Pixel colour = differ(own, beside) <= differ(own, below) ? beside : below;
        const uint32_t* cover = covers_[shape].data();
        for (int row = 0; row < factor_; ++row) {
            Pixel* const line = large.row(y * factor_ + (down > 0 ? row : factor_ - 1 - row)) + x * factor_;
            for (int column = 0; column < factor_; ++column, ++cover) {
                Pixel& pixel = line[right > 0 ? column : factor_ - 1 - column];
                if (*cover) pixel = mixed(pixel, colour, *cover);
            }
        }
    }

    Bitmap padded_;
    int factor_;
    std::array<std::vector<uint32_t>, kCutShapes> covers_;
};

bool isPlainBlock(const Bitmap& layer, int factor, int x, int y, Pixel colour) {
    for (int row = 0; row < factor; ++row) {
        const std::span block(layer.row(y * factor + row) + x * factor, factor);
        if (std::ranges::count(block, colour) != factor) return false;
    }
    return true;
}

}  // namespace

Bitmap upscalePixelArt(const Bitmap& picture, int factor) {
    Bitmap large = magnified(picture, factor);
    if (factor == 1) return large;
    const PixelArtScaler scaler(picture, factor);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) scaler.roundCorners(large, x, y);
    }
    return large;
}

Bitmap upscalePixelArt(const Bitmap& picture, const Bitmap& layer) {
    const int factor = layer.width / picture.width;
    // A neighbour's colour may only be spread if the layer shows that colour too.
    std::vector<bool> isNearDetail(picture.pixels.size());
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (isPlainBlock(layer, factor, x, y, picture.at(x, y))) continue;
            for (const Point place :
                 {Point{x, y}, Point{x - 1, y}, Point{x + 1, y}, Point{x, y - 1}, Point{x, y + 1}}) {
                if (picture.bounds().contains(place)) isNearDetail[place.y * picture.width + place.x] = true;
            }
        }
    }
    Bitmap large = layer;
    const PixelArtScaler scaler(picture, factor);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (!isNearDetail[y * picture.width + x]) scaler.roundCorners(large, x, y);
        }
    }
    return large;
}

}  // namespace softkey::host
