#include "host/library/covers/cover_pictures.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace softkey::host {
namespace {

// `share` is of the second, out of 255. The result is opaque.
Pixel mixed(Pixel one, Pixel other, uint32_t share) {
    const auto channel = [&](int shift) {
        return ((one >> shift & 0xFF) * (255 - share) + (other >> shift & 0xFF) * share) / 255;
    };
    return argb(0xFF, channel(16), channel(8), channel(0));
}

// Shrinks or stretches the rows, and gives them as columns, so that doing it twice does both directions.
Bitmap resampledAcross(const Bitmap& picture, int width) {
    Bitmap result(picture.height, width);
    for (int y = 0; y < picture.height; ++y) {
        const Pixel* const row = picture.row(y);
        for (int x = 0; x < width; ++x) {
            // In these units an old pixel is `width` long, and a new one `picture.width`.
            const int64_t from = int64_t{x} * picture.width;
            const int64_t to = from + picture.width;
            int64_t alpha = 0;
            int64_t red = 0;
            int64_t green = 0;
            int64_t blue = 0;
            for (int64_t old = from / width; old * width < to; ++old) {
                const Pixel pixel = row[old];
                const int64_t weight = (std::min(to, (old + 1) * width) - std::max(from, old * width)) * (pixel >> 24);
                alpha += weight;
                red += weight * (pixel >> 16 & 0xFF);
                green += weight * (pixel >> 8 & 0xFF);
                blue += weight * (pixel & 0xFF);
            }
            if (alpha > 0) result.at(y, x) = argb(alpha / picture.width, red / alpha, green / alpha, blue / alpha);
        }
    }
    return result;
}

Bitmap groundOf(Pixel colour, CoverShape shape) {
    Bitmap ground(shape.width, shape.height);
    for (int y = 0; y < shape.height; ++y)
        std::fill_n(ground.row(y), shape.width, mixed(colour, grey(24), 110 + 90 * y / shape.height));
    return ground;
}

Bitmap fittedInto(const Bitmap& picture, int width, int height) {
    const double zoom = std::min(1.0 * width / picture.width, 1.0 * height / picture.height);
    const auto side = [zoom](int old, int most) {
        const int length = static_cast<int>(std::lround(old * zoom));
        return length >= most - 2 ? most : std::max(1, length);
    };
    return resampled(picture, side(picture.width, width), side(picture.height, height));
}

void putInMiddle(Bitmap& ground, const Bitmap& fitted) {
    for (int y = 0; y < fitted.height; ++y) {
        Pixel* const row = ground.row(y + (ground.height - fitted.height) / 2) + (ground.width - fitted.width) / 2;
        for (int x = 0; x < fitted.width; ++x) row[x] = mixed(row[x], fitted.at(x, y), alphaOf(fitted.at(x, y)));
    }
}

Bitmap withRoundCorners(Bitmap cover, int radius) {
    radius = std::min({radius, cover.width / 2, cover.height / 2});
    for (int y = 0; y < radius; ++y) {
        for (int x = 0; x < radius; ++x) {
            const double inside = radius + 0.5 - std::hypot(radius - x - 0.5, radius - y - 0.5);
            const auto alpha = static_cast<uint32_t>(255 * std::clamp(inside, 0.0, 1.0));
            for (const int column : {x, cover.width - 1 - x}) {
                for (const int row : {y, cover.height - 1 - y})
                    cover.at(column, row) = (cover.at(column, row) & ~kOpaque) | alpha << 24;
            }
        }
    }
    return cover;
}

}  // namespace

double richnessOf(const Bitmap& picture) {
    // It is prime, so that it does not fall in step with the rows.
    constexpr size_t kStride = 7;
    std::array<int, 4096> counts{};
    double samples = 0;
    for (size_t at = 0; at < picture.pixels.size(); at += kStride, ++samples) {
        const Pixel pixel = picture.pixels[at];
        ++counts[(pixel >> 12 & 0xF00) | (pixel >> 8 & 0xF0) | (pixel >> 4 & 0xF)];
    }
    double bits = 0;
    for (const int count : counts) {
        if (count > 0) bits -= count / samples * std::log2(count / samples);
    }
    return bits;
}

Bitmap turnedClockwise(const Bitmap& picture, int quarterTurns) {
    if (quarterTurns % 4 == 0) return picture;
    Bitmap turned(picture.height, picture.width);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) turned.at(picture.height - 1 - y, x) = picture.at(x, y);
    }
    return turnedClockwise(turned, quarterTurns - 1);
}

Bitmap resampled(const Bitmap& picture, int width, int height) {
    return resampledAcross(resampledAcross(picture, width), height);
}

Bitmap pictureCover(const Bitmap& picture, CoverShape shape) {
    const Bitmap fitted = fittedInto(picture, shape.width, shape.height);
    Bitmap cover =
        groundOf(resampled(fitted, 1, 1).at(0, 0), shape.isTight ? CoverShape{fitted.width, fitted.height} : shape);
    putInMiddle(cover, fitted);
    return withRoundCorners(std::move(cover), shape.cornerRadius);
}

Bitmap iconCover(const Bitmap& icon, Pixel colour, CoverShape shape) {
    if (shape.isTight) shape.width = std::clamp(shape.height * 3 / 4, 1, shape.width);
    Bitmap cover = groundOf(colour, shape);
    const int side = std::max(1, std::min(shape.width, shape.height) / 2);
    if (!icon.pixels.empty()) putInMiddle(cover, fittedInto(icon, side, side));
    return withRoundCorners(std::move(cover), shape.cornerRadius);
}

}  // namespace softkey::host
