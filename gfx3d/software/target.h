#pragma once

#include "gfx3d/commands.h"

namespace softkey::gfx3d {

// A depth for each pixel of a frame, row by row. It has no elements while nothing has been drawn.
using DepthBuffer = std::vector<float>;

// Depths are counted in the steps of a 24-bit buffer, as offsets are.
inline constexpr float kFarthestDepth = 0xFFFFFF;

// The pixels and depths that the software draws on, counted from the top left of the frame.
class Target {
public:
    Target(Bitmap& bitmap, DepthBuffer& depths, const FrameFormat& format);

    void clear(const ClearCommand& command) const;

    bool hasAlpha() const { return format_.hasAlpha; }
    Pixel* pixelRow(Coordinate y) const { return bitmap_.row(format_.area.y + y) + format_.area.x; }
    // A whole vector may be read at any depth, but not at the last few pixels.
    float* depthRow(Coordinate y) const { return depths_.data() + y * format_.area.width; }
    const Pixel* endOfPixels() const { return bitmap_.row(bitmap_.height); }

private:
    Bitmap& bitmap_;
    DepthBuffer& depths_;
    FrameFormat format_;
};

}  // namespace softkey::gfx3d
