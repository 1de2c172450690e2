#include "midp/graphics/pixel_view.h"

namespace softkey::midp {

Bitmap PixelView::toBitmap() const {
    Bitmap bitmap(static_cast<int>(width), static_cast<int>(height));
    for (Coordinate y = 0; y < height; ++y) {
        for (Coordinate x = 0; x < width; ++x) bitmap.at(x, y) = at(x, y);
    }
    return bitmap;
}

bool visiblePixelsMeet(const PixelView& a, Point aAt, const PixelView& b, Point bAt, const Rect& area) {
    const Rect common = area & (a.bounds() + aAt) & (b.bounds() + bAt);
    for (Coordinate y = common.y; y < common.bottom(); ++y) {
        for (Coordinate x = common.x; x < common.right(); ++x) {
            if (alphaOf(a.at(x - aAt.x, y - aAt.y)) != 0 && alphaOf(b.at(x - bAt.x, y - bAt.y)) != 0) return true;
        }
    }
    return false;
}

}  // namespace softkey::midp
