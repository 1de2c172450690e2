#pragma once

#include <vector>

#include "base/types.h"
#include "gfx3d/commands.h"

namespace softkey {
class Archive;
}

namespace softkey::m3g {

using gfx3d::ClearCommand;
using gfx3d::DrawCommand;
using gfx3d::Effort;
using gfx3d::LightSet;

// Rations drawing by virtual time. OpenGL cannot be interrupted, and a draw that is cheap on a handset's clock can take
// it minutes; rationed, such a scene takes many steps, and the host gets its turn between them. Real games stay well
// within the ration. It is guest state, and knows nothing of the host's speed.
class Throttle {
public:
    // Roughly what llvmpipe takes on one core. A light counts for each triangle, and a texel for each pixel and
    // texture.
    static constexpr Effort kPerPixel{3};
    static constexpr Effort kPerTexel{6};
    static constexpr Effort kPerTriangle{200};
    static constexpr Effort kPerLight{100};
    static constexpr Effort kPerDraw = std::chrono::microseconds(10);
    static constexpr Effort kPerSetup = std::chrono::milliseconds(125);
    static constexpr Effort kPerRoundTrip = std::chrono::microseconds(200);

    static constexpr int kEffortPerVirtualTime = 16;
    static constexpr Effort kLargestPart = std::chrono::milliseconds(20);
    static constexpr Effort kLargestBurst = std::chrono::milliseconds(250);

    explicit Throttle(Effort allowance = kLargestBurst) : allowance_(allowance) {}

    void earnUntil(Time now);
    bool hasAllowance() const { return allowance_ > Effort::zero(); }
    void spend(Effort effort) { allowance_ -= effort; }

    // The effort of compiling for a setup (see setupOf), which is none if it was used lately.
    Effort prepare(uint64_t setup);

    void serialize(Archive& archive);

private:
    // Fewer than the pipeline keeps programs for.
    static constexpr size_t kRememberedSetups = 128;
    // Enough for the first frame of a real game.
    static constexpr int kFreeSetups = 16;

    Effort allowance_;
    Time earnedUntil_{};
    // Sorted.
    std::vector<uint64_t> setups_;
    int freeSetups_ = kFreeSetups;
};

}  // namespace softkey::m3g
