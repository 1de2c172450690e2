#pragma once

#include "oem/micro3d/render/triangle.h"

namespace softkey::micro3d {

// What is left of a triangle after it has been cut at most three times.
class Outline {
public:
    Outline() = default;
    Outline(const Corner& a, const Corner& b, const Corner& c) {
        for (const Corner* corner : {&a, &b, &c}) add(*corner);
    }

    std::span<Corner> corners() { return std::span(corners_).first(count_); }
    std::span<const Corner> corners() const { return std::span(corners_).first(count_); }

    // Keeps the part where `distanceOf(corner)` is not negative, and returns the other. Every cut is measured from
    // the same side, so that neighbours cut their shared edge at the same point.
    template <class Distance>
    Outline split(Distance distanceOf) {
        Outline kept;
        Outline rest;
        for (size_t i = 0; i < count_; ++i) {
            const Corner& start = corners_[i];
            const Corner& end = corners_[(i + 1) % count_];
            const float atStart = distanceOf(start);
            const float atEnd = distanceOf(end);
            (atStart >= 0 ? kept : rest).add(start);
            if ((atStart >= 0) == (atEnd >= 0)) continue;
            const Corner cut = atStart >= 0 ? between(start, end, atStart / (atStart - atEnd))
                                            : between(end, start, atEnd / (atEnd - atStart));
            kept.add(cut);
            rest.add(cut);
        }
        *this = kept;
        return rest;
    }

private:
    static Corner between(const Corner& from, const Corner& to, float share) {
        const auto mix = [share](const auto& start, const auto& end) { return start + (end - start) * share; };
        return {mix(from.position, to.position), mix(from.texel, to.texel), mix(from.normal, to.normal),
                mix(from.shade, to.shade)};
    }
    void add(const Corner& corner) { corners_[count_++] = corner; }

    // Even if rounding has spoilt the shape, a cut makes at most three corners of every two.
    std::array<Corner, 9> corners_;
    size_t count_ = 0;
};

}  // namespace softkey::micro3d
