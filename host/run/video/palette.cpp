#include "host/run/video/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace softkey::host {
namespace {

constexpr size_t kColourCells = 1 << 15;

size_t colourCellOf(Pixel pixel) {
    return (pixel >> 9 & 0x7C00) | (pixel >> 6 & 0x3E0) | (pixel >> 3 & 0x1F);
}

struct ColourCell {
    size_t number = 0;
    double count = 0;
    // Blue, green and red.
    std::array<double, 3> sums{};

    double mean(int channel) const { return sums[channel] / count; }
};

struct ColourBox {
    explicit ColourBox(std::span<ColourCell> members) : cells(members) {
        std::array<double, 3> squares{};
        for (const ColourCell& cell : cells) {
            whole.count += cell.count;
            for (int channel = 0; channel < 3; ++channel) {
                whole.sums[channel] += cell.sums[channel];
                squares[channel] += cell.sums[channel] * cell.mean(channel);
            }
        }
        for (int channel = 0; channel < 3 && cells.size() > 1; ++channel) {
            const double spread = squares[channel] - whole.sums[channel] * whole.mean(channel);
            if (spread > error) widestChannel = channel;
            error = std::max(error, spread);
        }
    }

    std::span<ColourCell> cells;
    ColourCell whole;
    int widestChannel = 0;
    // The squared error along that channel, were all of it one colour.
    double error = 0;
};

}  // namespace

Palette::Palette(std::span<const Pixel> pixels, size_t mostColours) {
    if (!takeExactly(pixels, mostColours)) cut(pixels, mostColours);
}

uint8_t Palette::indexOf(Pixel pixel) const {
    return cells_.empty() ? exact_.at(pixel) : cells_[colourCellOf(pixel)];
}

bool Palette::takeExactly(std::span<const Pixel> pixels, size_t mostColours) {
    Pixel last = 0;
    for (const Pixel pixel : pixels) {
        if (pixel == last) continue;
        last = pixel;
        if (exact_.try_emplace(pixel, static_cast<uint8_t>(colours_.size())).second) colours_.push_back(pixel);
        if (colours_.size() > mostColours) return false;
    }
    return true;
}

void Palette::cut(std::span<const Pixel> pixels, size_t mostColours) {
    std::vector<ColourCell> cells(kColourCells);
    for (const Pixel pixel : pixels) {
        ColourCell& cell = cells[colourCellOf(pixel)];
        cell.number = colourCellOf(pixel);
        ++cell.count;
        for (int channel = 0; channel < 3; ++channel) cell.sums[channel] += pixel >> 8 * channel & 0xFF;
    }
    std::erase_if(cells, [](const ColourCell& cell) { return cell.count == 0; });
    std::vector<ColourBox> boxes{ColourBox(cells)};
    while (boxes.size() < mostColours) {
        ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        if (worst.error < 1) break;
        const std::span<ColourCell> members = worst.cells;
        const auto isLow = [&worst](const ColourCell& cell) {
            return cell.mean(worst.widestChannel) < worst.whole.mean(worst.widestChannel);
        };
        const size_t high = members.end() - std::partition(members.begin(), members.end(), isLow);
        worst = ColourBox(members.last(high));
        boxes.emplace_back(members.first(members.size() - high));
    }
    colours_.clear();
    cells_.resize(kColourCells);
    for (const ColourBox& box : boxes) {
        for (const ColourCell& cell : box.cells) cells_[cell.number] = static_cast<uint8_t>(colours_.size());
        const auto level = [&box](int channel) { return static_cast<uint32_t>(std::lround(box.whole.mean(channel))); };
        colours_.push_back(argb(255, level(2), level(1), level(0)));
    }
}

}  // namespace softkey::host
