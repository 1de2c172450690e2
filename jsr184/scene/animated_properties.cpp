#include <cmath>
#include <limits>

#include "jsr184/scene/animation.h"
#include "jsr184/scene/background.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {
namespace {

using Values = std::span<const float>;

bool isAnyOf(Property property, std::initializer_list<Property> properties) {
    return std::ranges::find(properties, property) != properties.end();
}

void setRgb(Color& color, Values value) {
    color = (color & kAlphaMask) | unitToByte(value[0]) << 16 | unitToByte(value[1]) << 8 | unitToByte(value[2]);
}

void setChannels(Color& color, Property property, Values value) {
    if (property == Property::Alpha) {
        color = (color & kRgbMask) | Color{unitToByte(value[0])} << 24;
    } else {
        setRgb(color, value);
    }
}

void setAnimatedCrop(Rect& crop, Values value, int32_t leastSide, int32_t greatestSide) {
    crop.x = roundToInt(value[0]);
    crop.y = roundToInt(value[1]);
    if (value.size() < 4) return;
    crop.width = std::clamp(roundToInt(value[2]), leastSide, greatestSide);
    crop.height = std::clamp(roundToInt(value[3]), leastSide, greatestSide);
}

void setOnCamera(Camera& camera, Property property, float value) {
    if (camera.kind == Camera::Kind::Generic) return;
    const bool perspective = camera.kind == Camera::Kind::Perspective;
    if (perspective || property == Property::FieldOfView) value = std::max(value, std::numeric_limits<float>::min());
    if (property == Property::NearDistance) camera.near = value;
    if (property == Property::FarDistance) camera.far = value;
    if (property == Property::FieldOfView) {
        camera.fieldOfView = perspective ? std::min(value, std::nextafter(180.0F, 0.0F)) : value;
    }
}

void setOnLight(Light& light, Property property, Values value) {
    if (property == Property::Color) setRgb(light.color, value);
    if (property == Property::Intensity) light.intensity = value[0];
    if (property == Property::SpotAngle) light.spotAngle = std::clamp(value[0], 0.0F, 90.0F);
    if (property == Property::SpotExponent) light.spotExponent = std::clamp(value[0], 0.0F, 128.0F);
}

void setOnMaterial(Material& material, Property property, Values value) {
    switch (property) {
        case Property::AmbientColor: return setRgb(material.ambient, value);
        case Property::EmissiveColor: return setRgb(material.emissive, value);
        case Property::SpecularColor: return setRgb(material.specular, value);
        case Property::Shininess: material.shininess = std::clamp(value[0], 0.0F, 128.0F); return;
        default: return setChannels(material.diffuse, property, value);
    }
}

void setOnFog(Fog& fog, Property property, Values value) {
    if (property == Property::Color) setRgb(fog.color, value);
    if (property == Property::Density) fog.density = std::max(value[0], 0.0F);
    if (property == Property::NearDistance) fog.near = value[0];
    if (property == Property::FarDistance) fog.far = value[0];
}

// Handles what all nodes, or nodes and textures, have in common.
bool setInherited(Object3D& object, Property property, Values value) {
    switch (property) {
        case Property::Translation:
            static_cast<Transformable&>(object).translation = {value[0], value[1], value[2]};
            return true;
        case Property::Orientation:
            static_cast<Transformable&>(object).orientation = unitQuat({value[3], value[0], value[1], value[2]});
            return true;
        case Property::Scale:
            static_cast<Transformable&>(object).scale = {value.front(), value[value.size() / 2], value.back()};
            return true;
        case Property::Visibility: static_cast<Node&>(object).rendered = value[0] >= 0.5F; return true;
        case Property::Pickability: static_cast<Node&>(object).pickable = value[0] >= 0.5F; return true;
        default: break;
    }
    Node* node = property == Property::Alpha ? dynamic_cast<Node*>(&object) : nullptr;
    if (node) node->alphaFactor = std::clamp(value[0], 0.0F, 1.0F);
    return node != nullptr;
}

}  // namespace

bool hasProperty(const Object3D& object, Property property) {
    using enum Property;
    if (isAnyOf(property, {Translation, Orientation, Scale})) return dynamic_cast<const Transformable*>(&object);
    if (isAnyOf(property, {Alpha, Visibility, Pickability}) && dynamic_cast<const Node*>(&object)) return true;
    switch (object.type()) {
        case ObjectType::Background: return isAnyOf(property, {Alpha, Color, Crop});
        case ObjectType::Camera: return isAnyOf(property, {FieldOfView, NearDistance, FarDistance});
        case ObjectType::Fog: return isAnyOf(property, {Color, Density, NearDistance, FarDistance});
        case ObjectType::Light: return isAnyOf(property, {Color, Intensity, SpotAngle, SpotExponent});
        case ObjectType::Material:
            return isAnyOf(property, {Alpha, AmbientColor, DiffuseColor, EmissiveColor, SpecularColor, Shininess});
        case ObjectType::MorphingMesh: return property == MorphWeights;
        case ObjectType::Sprite3D: return property == Crop;
        case ObjectType::Texture2D: return property == Color;
        case ObjectType::VertexBuffer: return isAnyOf(property, {Alpha, Color});
        default: return false;
    }
}

void setProperty(Object3D& object, Property property, Values value) {
    if (setInherited(object, property, value)) return;
    switch (object.type()) {
        case ObjectType::Background: {
            auto& background = static_cast<Background&>(object);
            if (property == Property::Crop) return setAnimatedCrop(background.crop, value, 0, INT32_MAX);
            return setChannels(background.color, property, value);
        }
        case ObjectType::Camera: return setOnCamera(static_cast<Camera&>(object), property, value[0]);
        case ObjectType::Fog: return setOnFog(static_cast<Fog&>(object), property, value);
        case ObjectType::Light: return setOnLight(static_cast<Light&>(object), property, value);
        case ObjectType::Material: return setOnMaterial(static_cast<Material&>(object), property, value);
        case ObjectType::MorphingMesh: {
            auto& weights = static_cast<MorphingMesh&>(object).weights;
            for (size_t i = 0; i < weights.size(); ++i) weights[i] = i < value.size() ? value[i] : 0;
            return;
        }
        case ObjectType::Sprite3D:
            return setAnimatedCrop(static_cast<Sprite3D&>(object).crop, value, -kMaxSpriteCrop, kMaxSpriteCrop);
        case ObjectType::Texture2D: return setRgb(static_cast<Texture2D&>(object).blendColor, value);
        case ObjectType::VertexBuffer:
            return setChannels(static_cast<VertexBuffer&>(object).defaultColor, property, value);
        default: return;
    }
}

}  // namespace softkey::m3g
