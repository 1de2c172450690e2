#pragma once

#include "midp/graphics/font_style.h"
#include "midp/graphics/native_image.h"

namespace softkey::midp {

// javax.microedition.lcdui.Graphics. Rectangles are in the target's own coordinates.
struct NativeGraphics : vm::Native<NativeGraphics> {
    static constexpr const char* kTypeName = "midp.Graphics";

    NativeGraphics() = default;
    explicit NativeGraphics(NativeImage& image) : target(&image), limit(image.surface.bounds()), clip(limit) {}

    Surface& surface() const { return target->surface; }
    // Where the guest's (0, 0) lies on the target.
    Point offset() const { return origin + translation; }
    void trace(vm::Tracer& tracer) override { tracer(target); }
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    NativeImage* target = nullptr;
    // The part of the target that the guest was given, and its origin before any translate().
    Rect limit;
    Point origin;
    // Always within `limit`; all zeros when empty.
    Rect clip;
    Point translation;
    // Only Nokia's DirectGraphics can make it translucent.
    Pixel colour = kBlack;
    bool dotted = false;
    FontStyle font;
};

}  // namespace softkey::midp
