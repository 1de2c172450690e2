#pragma once

#include <vector>

#include "base/types.h"
#include "samples/racer/assets/art.h"

namespace softkey::racer {

// The centre line of the road, as evenly spaced points. Point 0 is on the start line, and indices wrap.
class Circuit {
public:
    static constexpr int kPoints = 256;
    // From the centre line.
    static constexpr float kRoadEdge = 7;
    static constexpr float kKerbEdge = 8.2F;
    static constexpr float kBarrier = 13;

    Circuit();

    Vec3 centre(int index) const { return points_[(index % kPoints + kPoints) % kPoints]; }
    Vec3 forward(int index) const;
    Vec3 left(int index) const { return glm::cross(kUp, forward(index)); }
    Vec3 beside(int index, float toTheLeft, float above = 0) const {
        return centre(index) + left(index) * toTheLeft + kUp * above;
    }
    // In radians a metre; positive to the left.
    float bend(int index) const;
    float distanceTo(Vec2 place) const;

    // What racer.race.Track reads.
    Bytes file() const;

private:
    std::vector<Vec3> points_;
};

}  // namespace softkey::racer
