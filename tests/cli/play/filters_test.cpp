#include <doctest/doctest.h>

#include <cmath>

#include "host/window/filters/picture_filters.h"

namespace softkey::contract {
namespace {

// White below a line through the corner, judged at each pixel's centre.
Bitmap slopeOf(int side, double rise) {
    Bitmap picture(side, side, kBlack);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) picture.at(x, y) = y + 0.5 > rise * (x + 0.5) + 0.01 ? kWhite : kBlack;
    }
    return picture;
}

// How far the edge between black and white strays from a straight line of this slope, in pixels.
double wobbleOf(const Bitmap& picture, double rise) {
    double least = 1e9;
    double most = -1e9;
    for (int x = picture.width / 4; x < picture.width * 3 / 4; ++x) {
        double black = 0;
        for (int y = 0; y < picture.height; ++y) black += 1 - (picture.at(x, y) & 0xFF) / 255.0;
        least = std::min(least, black - rise * x);
        most = std::max(most, black - rise * x);
    }
    return most - least;
}

double lightOf(Pixel pixel, int shift) {
    return std::pow((pixel >> shift & 0xFF) / 255.0, 2.2);
}

TEST_CASE("the upscaler makes straight slopes of stairs, at any factor") {
    for (const int factor : {2, 3, 6}) {
        for (const double rise : {1.0, 0.5}) {
            CAPTURE(factor);
            CAPTURE(rise);
            const Bitmap stairs = slopeOf(24, rise);
            CHECK(wobbleOf(magnified(stairs, factor), rise) >= factor - 1);
            CHECK(wobbleOf(host::upscalePixelArt(stairs, factor), rise) < 0.2);
        }
    }
}

TEST_CASE("the upscaler leaves boxes, straight lines and lone dots as they are") {
    Bitmap picture(20, 20, kBlack);
    for (int at = 0; at < 36; ++at) picture.at(3 + at % 6, 3 + at / 6) = kWhite;
    for (int x = 0; x < 20; ++x) picture.at(x, 12) = argb(255, 200, 0, 0);
    picture.at(15, 16) = kWhite;
    CHECK(host::upscalePixelArt(picture, 4) == magnified(picture, 4));
}

TEST_CASE("the upscaler rounds a layer's plain pixels, and keeps its finer detail") {
    const Bitmap stairs = slopeOf(24, 1);
    CHECK(host::upscalePixelArt(stairs, magnified(stairs, 3)) == host::upscalePixelArt(stairs, 3));
    const Bitmap fine = slopeOf(72, 1);
    CHECK(host::upscalePixelArt(stairs, fine) == fine);
}

TEST_CASE("a cell of the LCD has stripes and a gap, and gives off its colour's share of light") {
    for (const int zoom : {2, 3, 4, 7}) {
        for (const Pixel colour : {kWhite, grey(128), argb(255, 230, 120, 40), kBlack}) {
            CAPTURE(zoom);
            CAPTURE(colour);
            Bitmap cell(zoom, zoom, colour);
            host::imitateLcd(cell, zoom);
            for (const int shift : {0, 8, 16}) {
                double mean = 0;
                for (const Pixel pixel : cell.pixels) mean += lightOf(pixel, shift) / zoom / zoom;
                CHECK(std::abs(mean - host::kLcdBrightness * lightOf(colour, shift)) < 0.005);
            }
        }
    }
    Bitmap cell(3, 3, grey(128));
    host::imitateLcd(cell, 3);
    CHECK(lightOf(cell.at(0, 0), 16) > 1.5 * lightOf(cell.at(0, 0), 0));
    CHECK(lightOf(cell.at(2, 0), 0) > 1.5 * lightOf(cell.at(2, 0), 16));
    CHECK(lightOf(cell.at(1, 0), 8) > 1.5 * lightOf(cell.at(1, 2), 8));
}

}  // namespace
}  // namespace softkey::contract
