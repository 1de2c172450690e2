#include "midp/graphics/drawing_log.h"

#include <algorithm>

namespace softkey::midp {
namespace {

Rect transposed(const Rect& rect) {
    return {rect.y, rect.x, rect.height, rect.width};
}

// Whether `next` stands just to the right of `letter`, on the same line.
bool followsInLine(const Rect& letter, const Rect& next) {
    const Coordinate gap = next.x - letter.right();
    const Coordinate overlap = std::min(letter.bottom(), next.bottom()) - std::max(letter.y, next.y);
    return gap >= -letter.width / 3 && gap <= letter.height / 2 && 2 * overlap > std::min(letter.height, next.height);
}

}  // namespace

void DrawingLog::noteArea(Kind kind, const Rect& rect) {
    constexpr Point kSmallestScreen{96, 64};
    constexpr size_t kMostAreas = 48;
    if (rect.width < kSmallestScreen.x || rect.height < kSmallestScreen.y || areas.size() == kMostAreas) return;
    if (const Area area{kind, rect}; std::ranges::find(areas, area) == areas.end()) areas.push_back(area);
}

void DrawingLog::notePicture(const Rect& rect, Transform transform, const Rect& clip, const Rect& canvas) {
    const Rect visible = rect & clip;
    if (visible.empty()) return;
    noteArea(Kind::Picture, clip == canvas ? rect : visible);
    noteLetter(visible);
    int64_t& count = transform == Transform::Rot90    ? pixels.down
                     : transform == Transform::Rot270 ? pixels.up
                                                      : pixels.across;
    count += visible.area();
}

void DrawingLog::noteLetter(const Rect& rect) {
    constexpr Coordinate kLargestLetter = 64;
    const Rect last = lastLetter_;
    lastLetter_ = rect;
    if (rect.width > kLargestLetter || rect.height > kLargestLetter) {
        word_ = {};
        return;
    }
    // Tiles are all alike, and a frame has three sizes at most along a side. So only the changes of width count, and
    // only from the third in a line.
    const auto follow = [](int64_t& changes, int64_t& count, bool follows, bool differs) {
        changes = follows ? changes + (differs ? 1 : 0) : 0;
        if (differs && changes > 2) ++count;
    };
    const bool isAcross = followsInLine(last, rect) || followsInLine(rect, last);
    follow(word_.across, letters.across, isAcross, rect.width != last.width);
    follow(word_.down, letters.down, followsInLine(transposed(last), transposed(rect)), rect.height != last.height);
    follow(word_.up, letters.up, followsInLine(transposed(rect), transposed(last)), rect.height != last.height);
}

}  // namespace softkey::midp
