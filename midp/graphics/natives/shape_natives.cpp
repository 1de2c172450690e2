#include "midp/graphics/natives/support.h"

namespace softkey::midp::graphics {

void bindShapes(vm::NativeTable& natives) {
    using G = const NativeGraphics;
    natives.in(kGraphicsClass)
        .bind("drawLine",
              [](Vm& vm, G& g, int x1, int y1, int x2, int y2) {
                  Drawing drawing(vm, g);
                  drawLine(drawing, drawing.point(x1, y1), drawing.point(x2, y2), drawing.pen());
              })
        .bind("fillRect",
              [](Vm& vm, G& g, int x, int y, int width, int height) {
                  Drawing drawing(vm, g);
                  const Rect area = drawing.box(x, y, width, height);
                  if (DrawingLog* log = logOf(vm, g)) log->noteArea(DrawingLog::Kind::Fill, area);
                  drawing.fillRect(area, g.colour);
              })
        .bind("drawRect",
              [](Vm& vm, G& g, int x, int y, int width, int height) {
                  Drawing drawing(vm, g);
                  drawRect(drawing, drawing.box(x, y, width, height), drawing.pen());
              })
        .bind("fillRoundRect",
              [](Vm& vm, G& g, int x, int y, int width, int height, int arcWidth, int arcHeight) {
                  Drawing drawing(vm, g);
                  fillRoundRect(drawing, drawing.box(x, y, width, height), {arcWidth, arcHeight}, g.colour);
              })
        .bind("drawRoundRect",
              [](Vm& vm, G& g, int x, int y, int width, int height, int arcWidth, int arcHeight) {
                  Drawing drawing(vm, g);
                  drawRoundRect(drawing, drawing.box(x, y, width, height), {arcWidth, arcHeight}, drawing.pen());
              })
        .bind("fillArc",
              [](Vm& vm, G& g, int x, int y, int width, int height, int start, int extent) {
                  Drawing drawing(vm, g);
                  fillArc(drawing, drawing.box(x, y, width, height), {start, extent}, g.colour);
              })
        .bind("drawArc",
              [](Vm& vm, G& g, int x, int y, int width, int height, int start, int extent) {
                  Drawing drawing(vm, g);
                  drawArc(drawing, drawing.box(x, y, width, height), {start, extent}, drawing.pen());
              })
        .bind("fillTriangle", [](Vm& vm, G& g, int x1, int y1, int x2, int y2, int x3, int y3) {
            Drawing drawing(vm, g);
            fillTriangle(drawing, drawing.point(x1, y1), drawing.point(x2, y2), drawing.point(x3, y3), g.colour);
        });
}

}  // namespace softkey::midp::graphics
