#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/appearance.h"
#include "jsr184/scene/background.h"
#include "midp/graphics/native_image.h"

namespace softkey::m3g {
namespace {

void constructFromImage(Vm& vm, Ref self, Image2D::Format format, Ref source) {
    if (source == vm::kNull) throw vm::NullPointerError();
    const auto* image = dynamic_cast<midp::NativeImage*>(vm.attachedTo(source));
    if (!image) throw vm::IllegalArgumentError("the source is not an Image");
    const bool hasAlpha = !image->isMutable() || image->surface.opacity() != Opacity::Opaque;
    construct<Image2D, Image2D::Format, const Bitmap&, bool>(vm, self, format, image->surface.pixels(), hasAlpha);
}

void bindImages(vm::NativeTable& natives) {
    using Format = Image2D::Format;
    Binder<Image2D>(natives)
        .constructor<Format, int32_t, int32_t>()
        .constructor<Format, int32_t, int32_t, ByteView>()
        .constructor<Format, int32_t, int32_t, ByteView, ByteView>()
        .method<&constructFromImage>("create")
        .getter<&Image2D::format>("getFormat")
        .getter<&Image2D::isMutable>("isMutable")
        .method<&Image2D::width>("getWidth")
        .method<&Image2D::height>("getHeight")
        .method("set", [](Vm& vm, Image2D& self, int32_t x, int32_t y, int32_t width, int32_t height, ByteView pixels) {
            self.set({x, y, width, height}, pixels);
            chargeForCopying(vm, width * height);
        });

    Binder<Background>(natives)
        .constructor()
        .crop()
        .field<&Background::color>("getColor", "setColor")
        .field<&Background::image, &Background::setImage>("getImage", "setImage")
        .method<&Background::setImageMode>("setImageMode")
        .getter<&Background::modeX>("getImageModeX")
        .getter<&Background::modeY>("getImageModeY")
        .field<&Background::clearsColor>("isColorClearEnabled", "setColorClearEnable")
        .field<&Background::clearsDepth>("isDepthClearEnabled", "setDepthClearEnable");

    Binder<Texture2D>(natives)
        .constructor<Image2D&>()
        .field<&Texture2D::image, &Texture2D::setImage>("getImage", "setImage")
        .field<&Texture2D::function, &Texture2D::setFunction>("getBlending", "setBlending")
        .field<&Texture2D::blendColor, &Texture2D::setBlendColor>("getBlendColor", "setBlendColor")
        .method<&Texture2D::setFiltering>("setFiltering")
        .getter<&Texture2D::levelFilter>("getLevelFilter")
        .getter<&Texture2D::imageFilter>("getImageFilter")
        .method<&Texture2D::setWrapping>("setWrapping")
        .getter<&Texture2D::wrapS>("getWrappingS")
        .getter<&Texture2D::wrapT>("getWrappingT");
}

void bindModes(vm::NativeTable& natives) {
    Binder<CompositingMode>(natives)
        .constructor()
        .field<&Compositing::blending, &CompositingMode::setBlending>("getBlending", "setBlending")
        .field<&Compositing::alphaThreshold, &CompositingMode::setAlphaThreshold>("getAlphaThreshold",
                                                                                  "setAlphaThreshold")
        .field<&Compositing::testsDepth>("isDepthTestEnabled", "setDepthTestEnable")
        .field<&Compositing::writesDepth>("isDepthWriteEnabled", "setDepthWriteEnable")
        .field<&Compositing::writesColor>("isColorWriteEnabled", "setColorWriteEnable")
        .field<&Compositing::writesAlpha>("isAlphaWriteEnabled", "setAlphaWriteEnable")
        .getter<&Compositing::depthOffsetFactor>("getDepthOffsetFactor")
        .getter<&Compositing::depthOffsetUnits>("getDepthOffsetUnits")
        .method("setDepthOffset", [](CompositingMode& self, float factor, float units) {
            self.depthOffsetFactor = factor;
            self.depthOffsetUnits = units;
        });

    Binder<PolygonMode>(natives)
        .constructor()
        .field<&Polygons::culling, &PolygonMode::setCulling>("getCulling", "setCulling")
        .field<&Polygons::shading, &PolygonMode::setShading>("getShading", "setShading")
        .field<&Polygons::winding, &PolygonMode::setWinding>("getWinding", "setWinding")
        .field<&Polygons::twoSidedLighting>("isTwoSidedLightingEnabled", "setTwoSidedLightingEnable")
        .field<&Polygons::localCameraLighting>("isLocalCameraLightingEnabled", "setLocalCameraLightingEnable")
        .field<&Polygons::perspectiveCorrection>("isPerspectiveCorrectionEnabled", "setPerspectiveCorrectionEnable");
}

}  // namespace

void bindAppearance(vm::NativeTable& natives) {
    bindImages(natives);
    bindModes(natives);

    Binder<Appearance>(natives)
        .constructor()
        .field<&Appearance::layer, &Appearance::setLayer>("getLayer", "setLayer")
        .field<&Appearance::compositingMode>("getCompositingMode", "setCompositingMode")
        .field<&Appearance::polygonMode>("getPolygonMode", "setPolygonMode")
        .field<&Appearance::fog>("getFog", "setFog")
        .field<&Appearance::material>("getMaterial", "setMaterial")
        .method("getTexture", [](Appearance& self, int32_t unit) { return itemAt(self.textures, unit); })
        .method("setTexture",
                [](Appearance& self, int32_t unit, Texture2D* texture) { itemAt(self.textures, unit) = texture; });

    Binder<Fog>(natives)
        .constructor()
        .field<&Fog::mode, &Fog::setMode>("getMode", "setMode")
        .field<&Fog::color, &Fog::setColor>("getColor", "setColor")
        .field<&Fog::density, &Fog::setDensity>("getDensity", "setDensity")
        .getter<&Fog::near>("getNearDistance")
        .getter<&Fog::far>("getFarDistance")
        .method("setLinear", [](Fog& self, float near, float far) {
            self.near = near;
            self.far = far;
        });

    Binder<Material>(natives)
        .constructor()
        .method<&Material::color>("getColor")
        .method<&Material::setColor>("setColor")
        .field<&Material::shininess, &Material::setShininess>("getShininess", "setShininess")
        .field<&Material::tracksVertexColor>("isVertexColorTrackingEnabled", "setVertexColorTrackingEnable");
}

}  // namespace softkey::m3g
