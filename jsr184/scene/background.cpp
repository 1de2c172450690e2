#include "jsr184/scene/background.h"

namespace softkey::m3g {

void Background::setImage(Image2D* value) {
    require(!value || value->format >= Image2D::Format::Rgb, "a background image must be RGB or RGBA");
    image = value;
    if (image) crop = {0, 0, image->width(), image->height()};
}

void Background::setImageMode(Mode x, Mode y) {
    for (const Mode mode : {x, y}) oneOf(mode, Mode::Border, Mode::Repeat, "background image mode");
    modeX = x;
    modeY = y;
}

void Background::setCrop(const Rect& value) {
    require(value.width >= 0 && value.height >= 0, "the crop's size is negative");
    crop = value;
}

}  // namespace softkey::m3g
