#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {
namespace {

// Frames and tiles are numbered from 0, row by row, in an image that is cut into equal cells.
Rect cellOfImage(const Surface& image, int width, int height, Coordinate number) {
    const int columns = width > 0 && height > 0 ? image.width() / width : 0;
    if (columns == 0 || number < 0 || number / columns >= image.height() / height)
        throw vm::IndexError("no such frame");
    return {number % columns * width, number / columns * height, width, height};
}

void paintTiles(Vm& vm, const NativeGraphics& g, const NativeImage& tiles, int tileWidth, int tileHeight,
                std::span<const int> cells, int columns, std::span<const int> animated, int x, int y) {
    if (columns <= 0 || tileWidth <= 0 || tileHeight <= 0) throw vm::IllegalStateError("the layer has no cells");
    Drawing drawing(vm, g);
    const Point corner = drawing.point(x, y);
    const Rect whole{0, 0, Coordinate{columns} * tileWidth, std::ssize(cells) / columns * tileHeight};
    const Rect visible = whole & (drawing.clip() - corner);
    for (Coordinate row = visible.y / tileHeight; row * tileHeight < visible.bottom(); ++row) {
        for (Coordinate column = visible.x / tileWidth; column * tileWidth < visible.right(); ++column) {
            drawing.addWork(4);
            Coordinate tile = cells[row * columns + column];
            if (tile < 0) tile = vm::slice(animated, -tile - 1, 1)[0];
            if (tile == 0) continue;
            drawing.draw(tiles.surface, cellOfImage(tiles.surface, tileWidth, tileHeight, tile - 1), Transform::None,
                         corner + Point{column * tileWidth, row * tileHeight});
        }
    }
}

void paintFrame(Vm& vm, const NativeGraphics& g, const NativeImage& image, int width, int height, int frame,
                int transform, int x, int y) {
    Drawing drawing(vm, g);
    drawing.drawImage(image, cellOfImage(image.surface, width, height, frame), checkedTransform(transform),
                      drawing.point(x, y));
}

PixelView viewOfFrame(const NativeImage& image, int width, int height, int frame, int transform) {
    const Rect cell = cellOfImage(image.surface, width, height, frame);
    return PixelView::of(image.surface.pixels()).cropped(cell).transformed(checkedTransform(transform));
}

bool framesMeet(Vm& vm, int left, int top, int right, int bottom, const NativeImage& a, int aWidth, int aHeight,
                int aFrame, int aTransform, int aX, int aY, const NativeImage& b, int bWidth, int bHeight, int bFrame,
                int bTransform, int bX, int bY) {
    const PixelView first = viewOfFrame(a, aWidth, aHeight, aFrame, aTransform);
    const PixelView second = viewOfFrame(b, bWidth, bHeight, bFrame, bTransform);
    const Rect asked{left, top, Coordinate{right} - left, Coordinate{bottom} - top};
    const Rect area = asked & (first.bounds() + Point{aX, aY});
    vm.charge(kCostPerPixel * area.area());
    return visiblePixelsMeet(first, {aX, aY}, second, {bX, bY}, area);
}

}  // namespace

void bindLayers(vm::NativeTable& natives) {
    natives.in("javax/microedition/lcdui/game/TiledLayer").bind<&paintTiles>("paintTiles");
    natives.in("javax/microedition/lcdui/game/Sprite").bind<&paintFrame>("paintFrame").bind<&framesMeet>("framesMeet");
}

}  // namespace softkey::midp::graphics
