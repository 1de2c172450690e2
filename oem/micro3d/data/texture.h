#pragma once

#include "base/shared.h"
#include "base/types.h"
#include "oem/micro3d/fixed_point.h"
#include "vm/native/native_object.h"

namespace softkey::micro3d {

struct Texture : vm::Native<Texture> {
    static constexpr const char* kTypeName = "micro3d.Texture";
    // Handsets stop at 256.
    static constexpr int kMaxSide = 1024;

    Texture() = default;
    // Reads a BMP file. Throws an EngineError that names the fault.
    explicit Texture(ByteView file);
    // Its colour key is wherever the picture is transparent.
    explicit Texture(const Bitmap& picture);

    void dispose() { opaque = keyed = {}; }
    bool isDisposed() const { return opaque->pixels.empty(); }
    size_t extraBytes() const override { return 2 * opaque->pixels.size() * sizeof(Pixel); }
    void serialize(Archive& archive) override;

    // Both are padded to powers of two, where texel addresses wrap.
    Shared<Bitmap> opaque;
    // Index 0 of the palette is transparent here.
    Shared<Bitmap> keyed;
};

}  // namespace softkey::micro3d
