#include "gfx3d/software/target.h"

#include <limits>
#include <utility>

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

DepthBuffer& DepthBuffer::operator=(const DepthBuffer& other) {
    isEmpty_ = other.isEmpty_;
    if (!isEmpty_) values_ = other.values_;
    return *this;
}

SOFTKEY_HOT_LOOP float* DepthBuffer::values(size_t count) {
    if (std::exchange(isEmpty_, false)) {
        values_.resize(count);
        fillWords(values_.data(), count, kEmptyDepth);
    }
    return values_.data();
}

std::vector<float> DepthBuffer::contents() const {
    if (isEmpty_) return {};
    return {values_.begin(), values_.end() - kLanes};
}

void DepthBuffer::assign(std::span<const float> contents) {
    clear();
    std::copy(contents.begin(), contents.end(), values(contents.size() + kLanes));
}

void Target::prepareDepth() {
    depths_ = depthBuffer_.values(format_.area.area() + kLanes);
}

SOFTKEY_HOT_LOOP void Target::clear(const ClearCommand& command) {
    const Rect& part = command.scissor;
    if (command.color) {
        for (Coordinate y = part.y; y < part.bottom(); ++y) fillWords(pixelRow(y) + part.x, part.width, *command.color);
    }
    if (!command.depth) return;
    if (part.area() == format_.area.area()) return depthBuffer_.clear();
    prepareDepth();
    for (Coordinate y = part.y; y < part.bottom(); ++y) fillWords(depthRow(y) + part.x, part.width, kEmptyDepth);
}

}  // namespace softkey::gfx3d
