#pragma once

#include "midp/graphics/native_image.h"
#include "oem/micro3d/render/frame.h"

namespace softkey::vm {
class NativeTable;
}

namespace softkey::micro3d {

// com.mascotcapsule.micro3d.v3.Graphics3D.
struct Graphics3D : vm::Native<Graphics3D> {
    static constexpr const char* kTypeName = "micro3d.Graphics3D";

    void trace(vm::Tracer& tracer) override {
        tracer(target);
        frame.trace(tracer);
    }
    size_t extraBytes() const override { return mostTriangles * sizeof(Triangle); }
    void serialize(Archive& archive) override;

    // Null while nothing is bound.
    midp::NativeImage* target = nullptr;
    Frame frame;
    // The most that have ever waited in the frame. That much counts toward the phone's memory.
    size_t mostTriangles = 0;
};

struct FrameCounter : vm::Native<FrameCounter> {
    static constexpr const char* kTypeName = "micro3d.FrameCounter";

    void serialize(Archive& archive) override;

    uint64_t frames = 0;
};

void bindGraphics3D(vm::NativeTable& natives);

}  // namespace softkey::micro3d
