#pragma once

// What the graphics natives share.

#include "midp/codecs/image_codec.h"
#include "midp/graphics/drawing_log.h"
#include "midp/graphics/native_graphics.h"
#include "midp/graphics/shapes.h"
#include "midp/handset/handset.h"
#include "vm/native/native_table.h"

namespace softkey::midp::graphics {

using vm::Vm;

// In virtual time: a full 240x320 screen takes about 0.6 ms to draw and 2 ms to decode.
inline constexpr Time kCostPerDrawing{400};
inline constexpr Time kCostPerPixel{8};
inline constexpr Time kCostPerDecodedPixel{25};
inline constexpr Time kCostPerGifByte{100};
inline constexpr Time kCostPerCharacter{100};

void bindGraphicsState(vm::NativeTable& natives);
void bindShapes(vm::NativeTable& natives);
void bindBlits(vm::NativeTable& natives);
void bindText(vm::NativeTable& natives);
void bindImage(vm::NativeTable& natives);
void bindLayers(vm::NativeTable& natives);

inline constexpr const char* kGraphicsClass = "javax/microedition/lcdui/Graphics";

inline const Quirks& quirksOf(Vm& vm) {
    return vm.service<Handset>().quirks;
}

// Null unless the host keeps a log, and this Graphics draws on something the size of the screen.
inline DrawingLog* logOf(Vm& vm, const NativeGraphics& graphics) {
    auto* const log = vm.findService<DrawingLog>();
    if (!log) return nullptr;
    const Surface& target = graphics.surface();
    return ScreenSize{target.width(), target.height()} == vm.service<Handset>().screen ? log : nullptr;
}

// One call of a Graphics method. It charges for the work when it ends.
class Drawing : public Painter {
public:
    Drawing(Vm& vm, const NativeGraphics& graphics)
        : Painter(graphics.surface(), graphics.clip), vm_(vm), graphics_(graphics) {}
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;
    ~Drawing() { vm_.charge(kCostPerDrawing + kCostPerPixel * work()); }

    // From the guest's coordinates to the target's.
    Point point(int x, int y) const { return graphics_.offset() + Point{x, y}; }
    Rect box(int x, int y, int width, int height) const { return Rect{x, y, width, height} + graphics_.offset(); }
    Pen pen() const { return {graphics_.colour, graphics_.dotted}; }

    // Like Painter::draw, and enters the picture in the log.
    void drawImage(const NativeImage& image, const Rect& region, Transform transform, Point to);
    void logPicture(const Rect& rect, Transform transform) const {
        if (DrawingLog* log = logOf(vm_, graphics_)) log->notePicture(rect, transform, clip(), graphics_.limit);
    }

private:
    Vm& vm_;
    const NativeGraphics& graphics_;
};

// How far an anchor point lies from the top left corner of a box. Only text has a baseline. An axis that the anchor
// leaves out means left or top; one that it gives twice raises IllegalArgumentException.
Point anchorOffset(int anchor, Point size, std::optional<Coordinate> baseline = std::nullopt);

// Raises IllegalArgumentException for a number that is not one of Sprite's transforms.
Transform checkedTransform(int number);

// The image of a drawing call: null if the call is to be skipped, or else NullPointerException is raised for none.
const NativeImage* imageToDraw(Vm& vm, const NativeImage* image);

// Raises a Java exception unless an image of this size may be made, and charges for its pixels.
void reserveImage(Vm& vm, Coordinate width, Coordinate height, Time costPerPixel = kCostPerPixel);
// Raises IllegalArgumentException for data that is not a picture.
DecodedImage decodeForGuest(Vm& vm, ByteView data);

}  // namespace softkey::midp::graphics
