#include "midp/graphics/painter.h"

#include <array>

namespace softkey::midp {
namespace {

// Starting a row costs about as much as this many pixels.
constexpr int64_t kWorkPerRow = 4;
// Pixels that do not lie side by side are gathered this many at a time.
constexpr Coordinate kGathered = 256;

void blendView(Bitmap& target, Point to, const PixelView& view, Blend blend) {
    if (view.xStep == 1) {
        blendRows(blend, &target.at(to.x, to.y), target.width, view.base + view.start, view.yStep, view.width,
                  view.height);
        return;
    }
    std::array<Pixel, kGathered> gathered;
    for (Coordinate left = 0; left < view.width; left += kGathered) {
        const Coordinate count = std::min(kGathered, view.width - left);
        for (Coordinate y = 0; y < view.height; ++y) {
            const Pixel* from = view.base + view.indexOf(left, y);
            for (Coordinate i = 0; i < count; ++i) gathered[i] = from[i * view.xStep];
            blendRows(blend, &target.at(to.x + left, to.y + y), 0, gathered.data(), 0, count, 1);
        }
    }
}

void blendViewMagnified(Bitmap& target, Point to, const PixelView& view, int scale, Blend blend) {
    std::array<Pixel, kGathered> gathered;
    const Coordinate step = kGathered / scale;
    for (Coordinate left = 0; left < view.width; left += step) {
        const Coordinate count = std::min(step, view.width - left);
        for (Coordinate y = 0; y < view.height; ++y) {
            for (Coordinate i = 0; i < count; ++i) std::fill_n(&gathered[i * scale], scale, view.at(left + i, y));
            blendRows(blend, &target.at((to.x + left) * scale, (to.y + y) * scale), target.width, gathered.data(), 0,
                      count * scale, scale);
        }
    }
}

void blendCoverage(Bitmap& target, const Rect& clip, const Coverage& glyph, Point pen, Pixel colour, Blend blend) {
    const Rect placed = glyph.bounds + pen;
    const Rect area = placed & clip;
    std::array<Pixel, kGathered> tinted;
    for (Coordinate left = area.x; left < area.right(); left += kGathered) {
        const Coordinate count = std::min(kGathered, area.right() - left);
        for (Coordinate y = area.y; y < area.bottom(); ++y) {
            const uint8_t* levels = &glyph.levels[(y - placed.y) * placed.width + (left - placed.x)];
            for (Coordinate i = 0; i < count; ++i) {
                tinted[i] = (levels[i] * (alphaOf(colour) + 1) >> 8) << 24 | (colour & ~kOpaque);
            }
            blendRows(blend, &target.at(left, y), 0, tinted.data(), 0, count, 1);
        }
    }
}

// A surface that holds just this region of another, with its layer.
Surface excerpt(const Surface& source, const Rect& region) {
    Surface result(static_cast<int>(region.width), static_cast<int>(region.height), kBlack, source.scale());
    Painter(result).copy(source, region, {});
    return result;
}

}  // namespace

bool Painter::begin(const Rect& area) {
    if (area.empty()) return false;
    work_ += (area.width + kWorkPerRow) * area.height;
    if (!pixels_) {
        pixels_ = &surface_.edit();
        if (surface_.layer()) beginWithLayer();
    }
    return true;
}

void Painter::beginWithLayer() {
    if (!layer_) layer_ = surface_.editLayer();
}

void Painter::fillRect(const Rect& rect, Pixel colour) {
    if (alphaOf(colour) == 255) {
        fill(rect, colour, Blend::Replace);
    } else if (alphaOf(colour) != 0) {
        if (surface_.opacity() != Opacity::Opaque) surface_.allow(Opacity::Blended);
        fill(rect, colour, blendFor(Opacity::Blended, surface_.opacity()));
    }
}

void Painter::fill(const Rect& rect, Pixel colour, Blend blend) {
    const Rect area = rect & clip_;
    if (!begin(area)) return;
    fillRows(blend, &pixels_->at(area.x, area.y), pixels_->width, colour, area.width, area.height);
    if (!layer_) return;
    const Rect fine = area * scale();
    fillRows(blend, &layer_->at(fine.x, fine.y), layer_->width, colour, fine.width, fine.height);
}

void Painter::draw(const Surface& source, const Rect& region, Transform transform, Point to) {
    const Blend blend = blendFor(source.opacity(), surface_.opacity());
    if (blend == Blend::Over) surface_.allow(Opacity::Blended);
    blit(source, region, transform, to, blend);
}

void Painter::copy(const Surface& source, const Rect& region, Point to) {
    const Rect inside = region & source.bounds();
    surface_.allow(source.opacity());
    blit(source, inside, Transform::None, to + inside.origin() - region.origin(), Blend::Replace);
}

void Painter::blit(const Surface& source, const Rect& region, Transform transform, Point to, Blend blend) {
    const Point size = sizeAfter(transform, region);
    const Rect area = Rect{to.x, to.y, size.x, size.y} & clip_;
    if (area.empty()) return;
    if (&source == &surface_) {
        work_ += region.area();
        const Surface snapshot = excerpt(source, region);
        blit(snapshot, snapshot.bounds(), transform, to, blend);
        return;
    }
    const Bitmap* sourceLayer = source.scale() == scale() ? source.layer() : nullptr;
    begin(area);
    const PixelView view = PixelView::of(source.pixels()).cropped(region).transformed(transform).cropped(area - to);
    if (!sourceLayer) return blitView(view, area, blend);
    beginWithLayer();
    blendView(*pixels_, area.origin(), view, blend);
    const PixelView fine = PixelView::of(*sourceLayer).cropped(region * scale()).transformed(transform);
    blendView(*layer_, area.origin() * scale(), fine.cropped((area - to) * scale()), blend);
}

void Painter::drawPixels(const PixelView& view, Point to, bool useAlpha) {
    const Rect area = (view.bounds() + to) & clip_;
    if (!begin(area)) return;
    const Blend blend = useAlpha ? blendFor(Opacity::Blended, surface_.opacity()) : Blend::IgnoreAlpha;
    if (blend == Blend::Over) surface_.allow(Opacity::Blended);
    blitView(view.cropped(area - to), area, blend);
}

void Painter::blitView(const PixelView& view, const Rect& area, Blend blend) {
    blendView(*pixels_, area.origin(), view, blend);
    if (layer_) blendViewMagnified(*layer_, area.origin(), view, scale(), blend);
}

void Painter::drawGlyph(const Coverage& glyph, const Coverage& fine, Point pen, Pixel colour) {
    if (!begin((glyph.bounds + pen) & clip_)) return;
    beginWithLayer();
    const Blend blend = blendFor(Opacity::Blended, surface_.opacity());
    if (blend == Blend::Over) surface_.allow(Opacity::Blended);
    blendCoverage(*pixels_, clip_, glyph, pen, colour, blend);
    if (layer_) blendCoverage(*layer_, clip_ * scale(), fine, pen * scale(), colour, blend);
}

}  // namespace softkey::midp
