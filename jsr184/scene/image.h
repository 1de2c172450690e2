#pragma once

#include "gfx3d/mipmaps.h"
#include "jsr184/scene/object.h"

namespace softkey::m3g {

class Image2D final : public Concrete<Image2D, Object3D, ObjectType::Image2D> {
public:
    static constexpr const char* kTypeName = "m3g.Image2D";

    enum class Format : int32_t { Alpha = 96, Luminance, LuminanceAlpha, Rgb, Rgba };

    Image2D() = default;
    // Mutable and white.
    Image2D(Format format, int32_t width, int32_t height);
    Image2D(Format format, int32_t width, int32_t height, ByteView pixels);
    Image2D(Format format, int32_t width, int32_t height, ByteView indices, ByteView palette);
    // Converts ARGB. If the source has no alpha channel, its brightness stands in for an ALPHA image.
    Image2D(Format format, Bitmap source, bool sourceHasAlpha);

    static void checkSize(int32_t width, int32_t height);

    void set(const Rect& area, ByteView pixels);
    // Every change to the bitmap goes through this.
    Bitmap& edit();
    // They are made when first asked for.
    const std::shared_ptr<const gfx3d::Mipmaps>& mipmaps();
    // The pixels as the constructor takes them.
    Bytes toBytes() const;

    int32_t width() const { return bitmap->width; }
    int32_t height() const { return bitmap->height; }
    bool hasColor() const { return format != Format::Alpha; }
    bool hasAlpha() const { return format != Format::Luminance && format != Format::Rgb; }
    size_t extraBytes() const override { return Object3D::extraBytes() + bitmap->pixels.size() * sizeof(Color); }
    void serialize(Archive& archive) override;

    Format format = Format::Rgba;
    bool isMutable = false;
    // Since it was last drawn. However small the change, the next draw pays for a whole copy.
    bool changed = false;
    // Every format is widened to ARGB: what it lacks is at full value.
    Shared<Bitmap> bitmap;

private:
    void allocate(int32_t width, int32_t height);
    void copyIn(const Rect& area, ByteView pixels);
    size_t bytesPerPixel() const;
    Color widen(const uint8_t* pixel) const;

    std::shared_ptr<const gfx3d::Mipmaps> mipmaps_;
};

}  // namespace softkey::m3g
