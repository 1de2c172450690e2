#pragma once

#include "gfx3d/commands.h"

namespace softkey::gfx3d {

// A depth for each pixel of a frame, row by row.
class DepthBuffer {
public:
    DepthBuffer() = default;
    // An empty buffer's memory is not worth copying.
    DepthBuffer(const DepthBuffer& other) { *this = other; }
    DepthBuffer& operator=(const DepthBuffer& other);

    // Nothing is written until the values are next asked for, since games often clear more than once.
    void clear() { isEmpty_ = true; }
    float* values(size_t count);

    // One for each pixel, or none if the buffer is empty.
    std::vector<float> contents() const;
    void assign(std::span<const float> contents);

private:
    std::vector<float> values_;
    bool isEmpty_ = true;
};

// Depths are counted in the steps of a 24-bit buffer, as offsets are.
inline constexpr float kFarthestDepth = 0xFFFFFF;

// The pixels and depths that the software draws on, counted from the top left of the frame.
class Target {
public:
    Target(Bitmap& bitmap, DepthBuffer& depthBuffer, const FrameFormat& format)
        : bitmap_(bitmap), depthBuffer_(depthBuffer), format_(format) {}

    void clear(const ClearCommand& command);
    // Call this before `depthRow`, and again after `clear`.
    void prepareDepth();

    bool hasAlpha() const { return format_.hasAlpha; }
    Pixel* pixelRow(Coordinate y) const { return bitmap_.row(format_.area.y + y) + format_.area.x; }
    // A whole vector may be read at any depth, but not at the last few pixels.
    float* depthRow(Coordinate y) const { return depths_ + y * format_.area.width; }
    const Pixel* endOfPixels() const { return bitmap_.row(bitmap_.height); }

private:
    Bitmap& bitmap_;
    DepthBuffer& depthBuffer_;
    float* depths_ = nullptr;
    FrameFormat format_;
};

}  // namespace softkey::gfx3d
