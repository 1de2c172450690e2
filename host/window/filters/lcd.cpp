#include <algorithm>
#include <array>
#include <cmath>

#include "host/window/filters/picture_filters.h"

namespace softkey::host {
namespace {

constexpr double kDisplayGamma = 2.2;

// How much of one pixel of a cell's side lies between these shares of the side.
double overlapOf(int pixel, int zoom, double from, double to) {
    return std::max(0.0, std::min<double>(pixel + 1, to * zoom) - std::max<double>(pixel, from * zoom));
}

// The light of one channel in each pixel of a cell, with a mean of 1.
std::vector<double> stripeOf(int channel, int zoom) {
    // Two pixels cannot show three stripes, and would only tint the edges.
    const double stripeStrength = zoom < 3 ? 0 : 0.3;
    constexpr double kGap = 0.2;
    constexpr double kGapDarkness = 0.75;
    std::vector<double> weights;
    double sum = 0;
    for (int y = 0; y < zoom; ++y) {
        for (int x = 0; x < zoom; ++x) {
            const double stripe = 3 * overlapOf(x, zoom, channel / 3.0, (channel + 1) / 3.0);
            const double row = 1 - kGapDarkness * overlapOf(y, zoom, 1 - kGap, 1);
            const double column = 1 - kGapDarkness * overlapOf(x, zoom, 1 - kGap / 2, 1);
            sum += weights.emplace_back((1 + stripeStrength * (stripe - 1)) * row * column);
        }
    }
    for (double& weight : weights) weight *= zoom * zoom / sum;
    return weights;
}

// For each pixel of a cell, and for red, green and blue, what each level becomes.
using LcdLevels = std::vector<std::array<std::array<uint8_t, 256>, 3>>;

// The pattern is laid on light, not on levels, so it shifts no hue. It fades in a colour too bright to have room for
// it.
LcdLevels lcdLevelsFor(int zoom) {
    LcdLevels levels(zoom * zoom);
    for (int channel = 0; channel < 3; ++channel) {
        const std::vector<double> weights = stripeOf(channel, zoom);
        const double peak = std::ranges::max(weights);
        for (int level = 1; level < 256; ++level) {
            const double light = kLcdBrightness * std::pow(level / 255.0, kDisplayGamma);
            const double depth = std::min(1.0, (1 / light - 1) / (peak - 1));
            for (size_t pixel = 0; pixel < weights.size(); ++pixel) {
                const double shown = std::min(1.0, light * (1 + depth * (weights[pixel] - 1)));
                levels[pixel][channel][level] = std::lround(255 * std::pow(shown, 1 / kDisplayGamma));
            }
        }
    }
    return levels;
}

}  // namespace

void imitateLcd(Bitmap& enlarged, int zoom) {
    if (zoom < 2) return;
    const LcdLevels levels = lcdLevelsFor(zoom);
    for (int y = 0; y < enlarged.height; ++y) {
        Pixel* pixel = enlarged.row(y);
        for (int cell = 0; cell < enlarged.width / zoom; ++cell) {
            for (const auto& [red, green, blue] : std::span(levels).subspan(y % zoom * zoom, zoom)) {
                *pixel = argb(255, red[*pixel >> 16 & 0xFF], green[*pixel >> 8 & 0xFF], blue[*pixel & 0xFF]);
                ++pixel;
            }
        }
    }
}

}  // namespace softkey::host
