#pragma once

#include <array>

#include "gfx3d/modes.h"
#include "jsr184/scene/image.h"

namespace softkey::m3g {

// The settings of CompositingMode, PolygonMode, Texture2D and Fog are plain values, which a recorded draw can copy.
using gfx3d::Compositing;
using gfx3d::Fogging;
using gfx3d::Polygons;
using gfx3d::Texturing;

class CompositingMode final : public Concrete<CompositingMode, Object3D, ObjectType::CompositingMode>,
                              public Compositing {
public:
    static constexpr const char* kTypeName = "m3g.CompositingMode";

    void setBlending(Blending value);
    void setAlphaThreshold(float value);
    void serialize(Archive& archive) override;
};

class PolygonMode final : public Concrete<PolygonMode, Object3D, ObjectType::PolygonMode>, public Polygons {
public:
    static constexpr const char* kTypeName = "m3g.PolygonMode";

    void setCulling(Culling value);
    void setShading(Shading value);
    void setWinding(Winding value);
    void serialize(Archive& archive) override;
};

class Texture2D final : public Concrete<Texture2D, Transformable, ObjectType::Texture2D>, public Texturing {
public:
    static constexpr const char* kTypeName = "m3g.Texture2D";

    Texture2D() = default;
    explicit Texture2D(Image2D& image) { setImage(image); }

    void setImage(Image2D& value);
    void setFunction(Function value);
    void setBlendColor(Color value) { blendColor = value & kRgbMask; }
    void setFiltering(Filter betweenLevels, Filter withinLevel);
    void setWrapping(Wrap s, Wrap t);
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    Image2D* image = nullptr;

private:
    void traceReferences(Tracer& tracer) override { tracer(image); }
};

class Fog final : public Concrete<Fog, Object3D, ObjectType::Fog>, public Fogging {
public:
    static constexpr const char* kTypeName = "m3g.Fog";

    void setMode(Mode value);
    void setDensity(float value);
    void setColor(Color value) { color = value & kRgbMask; }
    void serialize(Archive& archive) override;
};

class Material final : public Concrete<Material, Object3D, ObjectType::Material> {
public:
    static constexpr const char* kTypeName = "m3g.Material";
    static constexpr int32_t kAmbient = 1024;
    static constexpr int32_t kDiffuse = 2048;
    static constexpr int32_t kEmissive = 4096;
    static constexpr int32_t kSpecular = 8192;

    void setColor(int32_t targets, Color value);
    Color color(int32_t target) const;
    void setShininess(float value);
    void serialize(Archive& archive) override;

    Color ambient = 0x00333333;
    Color diffuse = 0xFFCCCCCC;
    Color emissive = 0;
    Color specular = 0;
    float shininess = 0;
    bool tracksVertexColor = false;
};

class Appearance final : public Concrete<Appearance, Object3D, ObjectType::Appearance> {
public:
    static constexpr const char* kTypeName = "m3g.Appearance";

    void setLayer(int32_t value);
    void serialize(Archive& archive) override;

    // The settings in force, which are the defaults where there is no component.
    Compositing compositing() const { return compositingMode ? Compositing(*compositingMode) : Compositing{}; }
    Polygons polygons() const { return polygonMode ? Polygons(*polygonMode) : Polygons{}; }

    int32_t layer = 0;
    CompositingMode* compositingMode = nullptr;
    PolygonMode* polygonMode = nullptr;
    Fog* fog = nullptr;
    Material* material = nullptr;
    std::array<Texture2D*, kTextureUnits> textures{};

private:
    void traceReferences(Tracer& tracer) override { tracer(compositingMode, polygonMode, fog, material, textures); }
};

}  // namespace softkey::m3g
