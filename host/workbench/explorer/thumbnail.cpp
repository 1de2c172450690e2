#include "host/workbench/explorer/thumbnail.h"

#include <cstdlib>

namespace softkey::host {

Thumbnail::Thumbnail(const Bitmap& picture) {
    constexpr int kSamples = 5;
    constexpr int kSteps = kSide * kSamples;
    for (int row = 0; row < kSteps; ++row) {
        const Pixel* const pixels = picture.row(row * picture.height / kSteps);
        for (int column = 0; column < kSteps; ++column) {
            const Pixel pixel = pixels[column * picture.width / kSteps];
            auto& cell = cells_[row / kSamples * kSide + column / kSamples];
            for (int channel = 0; channel < 3; ++channel) cell[channel] += pixel >> 8 * channel & 0xFF;
        }
    }
    for (auto& cell : cells_) {
        for (int16_t& sum : cell) sum /= kSamples * kSamples;
    }
}

int Thumbnail::distanceTo(const Thumbnail& other) const {
    constexpr int kPlainDifference = 48;
    int differing = 0;
    for (size_t cell = 0; cell < cells_.size(); ++cell) {
        int difference = 0;
        for (int channel = 0; channel < 3; ++channel)
            difference += std::abs(cells_[cell][channel] - other.cells_[cell][channel]);
        differing += difference > kPlainDifference ? 1 : 0;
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

double detailOf(const Bitmap& picture) {
    constexpr int kCells = 20;
    constexpr int kAcross = 6;
    constexpr int kDown = 8;
    constexpr uint32_t kFlatRange = 24;
    int detailed = 0;
    for (int cell = 0; cell < kCells * kCells; ++cell) {
        uint32_t least = 255;
        uint32_t most = 0;
        for (int sample = 0; sample < kAcross * kDown; ++sample) {
            const int x = (cell % kCells * kAcross + sample % kAcross) * picture.width / (kCells * kAcross);
            const int y = (cell / kCells * kDown + sample / kAcross) * picture.height / (kCells * kDown);
            least = std::min(least, brightnessOf(picture.at(x, y)));
            most = std::max(most, brightnessOf(picture.at(x, y)));
        }
        detailed += most - least > kFlatRange ? 1 : 0;
    }
    return detailed / double{kCells * kCells};
}

}  // namespace softkey::host
