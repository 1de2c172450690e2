#include "host/workbench/explorer/thumbnail.h"

#include <cstdlib>

namespace softkey::host {

Thumbnail::Thumbnail(const Bitmap& picture) {
    constexpr int kSamples = 4;
    constexpr int kSteps = kSide * kSamples;
    std::array<int, kSteps> columns{};
    for (int step = 0; step < kSteps; ++step) columns[step] = step * picture.width / kSteps;
    for (int row = 0; row < kSide; ++row) {
        std::array<std::array<uint32_t, 3>, kSide> sums{};
        for (int line = row * kSamples; line < (row + 1) * kSamples; ++line) {
            const Pixel* const pixels = picture.row(line * picture.height / kSteps);
            for (int step = 0; step < kSteps; ++step) {
                const Pixel pixel = pixels[columns[step]];
                auto& [blue, green, red] = sums[step / kSamples];
                blue += pixel & 0xFF;
                green += pixel >> 8 & 0xFF;
                red += pixel >> 16 & 0xFF;
            }
        }
        for (int column = 0; column < kSide; ++column) {
            for (int plane = 0; plane < 3; ++plane)
                cells_[plane][row * kSide + column] = static_cast<uint8_t>(sums[column][plane] / (kSamples * kSamples));
        }
    }
}

int Thumbnail::distanceTo(const Thumbnail& other) const {
    constexpr int kPlainDifference = 48;
    int differing = 0;
    for (int cell = 0; cell < kSide * kSide; ++cell) {
        const auto differenceIn = [&](int plane) { return std::abs(cells_[plane][cell] - other.cells_[plane][cell]); };
        differing += differenceIn(0) + differenceIn(1) + differenceIn(2) > kPlainDifference ? 1 : 0;
    }
    return differing;
}

bool hasEdges(const Bitmap& picture, const Rect& area) {
    constexpr int kSharpStep = 56;
    constexpr int kLeastEdges = 8;
    const Rect inside = area & picture.bounds();
    int edges = 0;
    for (Coordinate y = inside.y; y < inside.bottom() && edges < kLeastEdges; y += 2) {
        const Pixel* const row = picture.row(y);
        for (Coordinate x = inside.x + 2; x < inside.right(); x += 2)
            edges += std::abs(static_cast<int>(brightnessOf(row[x]) - brightnessOf(row[x - 2]))) > kSharpStep ? 1 : 0;
    }
    return edges >= kLeastEdges;
}

}  // namespace softkey::host
