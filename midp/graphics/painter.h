#pragma once

#include "midp/graphics/blend.h"
#include "midp/graphics/pixel_view.h"
#include "midp/graphics/surface.h"

namespace softkey::midp {

// How much of each pixel a glyph covers, from 0 to 255. Its bounds are relative to the pen on the baseline.
struct Coverage {
    Rect bounds;
    std::vector<uint8_t> levels;
};

// The operations from which all 2D drawing is made. Each is clipped, and applied to the 1x pixels and the Nx layer.
// Make one for an operation or a few: the surface must not be copied while it lives.
class Painter {
public:
    Painter(Surface& surface, const Rect& clip) : surface_(surface), clip_(clip & surface.bounds()) {}
    explicit Painter(Surface& surface) : Painter(surface, surface.bounds()) {}

    const Rect& clip() const { return clip_; }
    int scale() const { return surface_.scale(); }
    // Roughly, the 1x pixels handled so far. It is the same at every render scale.
    int64_t work() const { return work_; }
    void addWork(int64_t pixels) { work_ += pixels; }

    // Blends by the colour's alpha.
    void fillRect(const Rect& rect, Pixel colour);

    // Blends in a region that lies within `source`, which may be the surface being painted.
    void draw(const Surface& source, const Rect& region, Transform transform, Point to);
    // Like draw(), but replaces the pixels, alpha included, and takes any region.
    void copy(const Surface& source, const Rect& region, Point to);
    // Reads only the pixels that are inside the clip.
    void drawPixels(const PixelView& view, Point to, bool useAlpha);

    // `fine` is the same glyph at scale() times the size; it is not read at scale 1.
    void drawGlyph(const Coverage& glyph, const Coverage& fine, Point pen, Pixel colour);

private:
    // Counts the work, and takes hold of the bitmaps. False if the area is empty.
    bool begin(const Rect& area);
    void beginWithLayer();
    void fill(const Rect& rect, Pixel colour, Blend blend);
    void blit(const Surface& source, const Rect& region, Transform transform, Point to, Blend blend);
    void blitView(const PixelView& view, const Rect& area, Blend blend);

    Surface& surface_;
    Rect clip_;
    Bitmap* pixels_ = nullptr;
    Bitmap* layer_ = nullptr;
    int64_t work_ = 0;
};

}  // namespace softkey::midp
