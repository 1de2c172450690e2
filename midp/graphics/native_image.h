#pragma once

#include "midp/graphics/surface.h"
#include "vm/native/native_object.h"

namespace softkey::midp {

// javax.microedition.lcdui.Image. A native takes it as a NativeImage& parameter, and may return one.
struct NativeImage : vm::Native<NativeImage> {
    static constexpr const char* kTypeName = "midp.Image";

    enum class Kind : uint8_t { Immutable, Mutable, Screen };

    NativeImage() = default;
    NativeImage(const Surface& surface, Kind kind) : surface(surface), kind(kind) {}

    bool isMutable() const { return kind != Kind::Immutable; }
    // Leaves out the layer, so that the guest runs out of memory at the same point at every render scale.
    size_t extraBytes() const override { return surface.bounds().area() * sizeof(Pixel); }
    const char* peerClass() const override { return "javax/microedition/lcdui/Image"; }
    void serialize(Archive& archive) override;
    void afterLoading(vm::Vm& vm) override;
    // The screen keeps the render scale however much memory is in use. That goes for only one, since a state's library
    // could make any number.
    void setScreenScale(vm::Vm& vm);
    bool isSizeOfScreen(vm::Vm& vm) const;

    Surface surface;
    Kind kind = Kind::Immutable;
};

// The render scale for a new image that will be drawn on.
int scaleForImage(vm::Vm& vm, Coordinate pixels);

}  // namespace softkey::midp
