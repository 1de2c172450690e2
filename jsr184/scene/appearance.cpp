#include "jsr184/scene/appearance.h"

#include <bit>

namespace softkey::m3g {

void CompositingMode::setBlending(Blending value) {
    blending = oneOf(value, Blending::Alpha, Blending::Replace, "blending mode");
}

void CompositingMode::setAlphaThreshold(float value) {
    require(!(value < 0 || value > 1), "the alpha threshold is outside 0 to 1");
    alphaThreshold = value;
}

void PolygonMode::setCulling(Culling value) {
    culling = oneOf(value, Culling::Back, Culling::None, "culling mode");
}

void PolygonMode::setShading(Shading value) {
    shading = oneOf(value, Shading::Flat, Shading::Smooth, "shading mode");
}

void PolygonMode::setWinding(Winding value) {
    winding = oneOf(value, Winding::CounterClockwise, Winding::Clockwise, "winding mode");
}

void Texture2D::setImage(Image2D& value) {
    for (const uint32_t side : {value.width(), value.height()}) {
        require(std::has_single_bit(side), "a texture's sides must be powers of two");
        require(side <= kMaxTextureSide, "a texture's sides may be 2048 at most");
    }
    image = &value;
}

void Texture2D::setFunction(Function value) {
    function = oneOf(value, Function::Add, Function::Replace, "texture function");
}

void Texture2D::setFiltering(Filter betweenLevels, Filter withinLevel) {
    oneOf(withinLevel, Filter::Linear, Filter::Nearest, "filter within an image");
    levelFilter = oneOf(betweenLevels, Filter::BaseLevel, Filter::Nearest, "filter between levels");
    imageFilter = withinLevel;
}

void Texture2D::setWrapping(Wrap s, Wrap t) {
    for (const Wrap wrap : {s, t}) oneOf(wrap, Wrap::Clamp, Wrap::Repeat, "wrapping mode");
    wrapS = s;
    wrapT = t;
}

void Fog::setMode(Mode value) {
    mode = oneOf(value, Mode::Exponential, Mode::Linear, "fog mode");
}

void Fog::setDensity(float value) {
    require(!(value < 0), "the density is negative");
    density = value;
}

void Material::setColor(int32_t targets, Color value) {
    require(targets != 0 && (targets & ~(kAmbient | kDiffuse | kEmissive | kSpecular)) == 0, "no such material colour");
    if (targets & kAmbient) ambient = value & kRgbMask;
    if (targets & kDiffuse) diffuse = value;
    if (targets & kEmissive) emissive = value & kRgbMask;
    if (targets & kSpecular) specular = value & kRgbMask;
}

Color Material::color(int32_t target) const {
    switch (target) {
        case kAmbient: return ambient;
        case kDiffuse: return diffuse;
        case kEmissive: return emissive;
        case kSpecular: return specular;
        default: throw vm::IllegalArgumentError("no such material colour");
    }
}

void Material::setShininess(float value) {
    require(value >= 0 && value <= 128, "the shininess is outside 0 to 128");
    shininess = value;
}

void Appearance::setLayer(int32_t value) {
    requireInRange(value >= -63 && value <= 63, "the layer is outside -63 to 63");
    layer = value;
}

}  // namespace softkey::m3g
