#include "gfx3d/software/target.h"

#include <limits>

#include "gfx3d/software/lanes.h"

namespace softkey::gfx3d {
namespace {

// Anything passes the test against this, even if rounding or an offset has put it behind the far plane.
constexpr float kEmptyDepth = std::numeric_limits<float>::infinity();

// GCC 12 makes std::fill store one word at a time.
template <class Word>
void fillWords(Word* words, size_t count, Word word) {
    constexpr size_t kBlock = 4 * kLanes;
    for (; count >= kBlock; count -= kBlock, words += kBlock) std::fill_n(words, kBlock, word);
    std::fill_n(words, count, word);
}

}  // namespace

Target::Target(Bitmap& bitmap, DepthBuffer& depths, const FrameFormat& format)
    : bitmap_(bitmap), depths_(depths), format_(format) {
    if (!depths.empty()) return;
    depths.resize(format.area.area() + kLanes);
    fillWords(depths.data(), depths.size(), kEmptyDepth);
}

SOFTKEY_HOT_LOOP void Target::clear(const ClearCommand& command) const {
    const Rect& part = command.scissor;
    for (Coordinate y = part.y; y < part.bottom(); ++y) {
        if (command.color) fillWords(pixelRow(y) + part.x, part.width, *command.color);
        if (command.depth) fillWords(depthRow(y) + part.x, part.width, kEmptyDepth);
    }
}

}  // namespace softkey::gfx3d
