#pragma once

#include "base/types.h"
#include "vm/native/java_error.h"

namespace softkey::micro3d {

// The API has this one exception for bad files and for running out of memory.
SOFTKEY_JAVA_ERROR(EngineError, "java/lang/RuntimeException");

// What one call costs in virtual time. It follows from the call's data alone, never from what a back end does.
class Work {
public:
    static constexpr Time kPerWord{4};
    static constexpr Time kPerVertex{40};
    static constexpr Time kPerBone{500};
    static constexpr Time kPerShape{100};
    static constexpr Time kPerTriangle{100};
    static constexpr Time kPerPixel{1};
    // For each run of triangles that have one material.
    static constexpr Time kPerBatch{1000};
    static constexpr Time kPerFlush = std::chrono::microseconds(25);
    // Drawing cannot be interrupted, so this bounds how long one call can hold the host.
    static constexpr Time kLimit = std::chrono::milliseconds(50);

    // Call it before doing the work.
    void spend(Time cost, uint64_t count = 1) {
        spent_ += cost * static_cast<int64_t>(count);
        if (spent_ > kLimit) throw EngineError("there is too much to draw in one call");
    }
    Time spent() const { return std::min(spent_, kLimit); }

private:
    Time spent_{0};
};

}  // namespace softkey::micro3d
