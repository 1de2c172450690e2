#include "gfx3d/software/target.h"

#include "gfx3d/software/lanes.h"

namespace softkey::gfx3d {
namespace {

// At -O2, GCC 12 makes std::fill store one word at a time.
void fillWords(void* start, size_t count, uint32_t word) {
    auto* words = static_cast<uint32_t*>(start);
    for (; count >= kLanes; count -= kLanes, words += kLanes) storeLanes(words, Pixels{word, word, word, word});
    std::fill_n(words, count, word);
}

}  // namespace

Target::Target(Bitmap& bitmap, DepthBuffer& depths, const FrameFormat& format)
    : bitmap_(bitmap), depths_(depths), format_(format) {
    if (!depths.empty()) return;
    depths.resize(format.area.area() + kLanes);
    fillWords(depths.data(), depths.size(), kFarthestDepth);
}

void Target::clear(const ClearCommand& command) const {
    const Rect& part = command.scissor;
    for (Coordinate y = part.y; y < part.bottom(); ++y) {
        if (command.color) fillWords(pixelRow(y) + part.x, part.width, *command.color);
        if (command.depth) fillWords(depthRow(y) + part.x, part.width, kFarthestDepth);
    }
}

}  // namespace softkey::gfx3d
