#pragma once

// World, and the nodes that say how it is seen.

#include "jsr184/scene/background.h"
#include "jsr184/scene/node.h"

namespace softkey::m3g {

class Camera final : public Concrete<Camera, Node, ObjectType::Camera> {
public:
    static constexpr const char* kTypeName = "m3g.Camera";

    enum class Kind : int32_t { Generic = 48, Parallel, Perspective };

    void setGeneric(const Mat4& value);
    void setParallel(float height, float aspect, float nearPlane, float farPlane);
    void setPerspective(float angle, float aspect, float nearPlane, float farPlane);

    bool hasVolume() const { return kind == Kind::Generic || near != far; }
    // Raises ArithmeticException if there is no volume.
    Mat4 projection() const;
    void serialize(Archive& archive) override;

    Kind kind = Kind::Generic;
    // In degrees, or the height of a parallel view.
    float fieldOfView = 0;
    float aspectRatio = 0;
    float near = 0;
    float far = 0;

private:
    Mat4 generic_ = kIdentity;
};

class Light final : public Concrete<Light, Node, ObjectType::Light> {
public:
    static constexpr const char* kTypeName = "m3g.Light";

    enum class Mode : int32_t { Ambient = 128, Directional, Omni, Spot };

    void setMode(Mode value);
    void setColor(Color value) { color = value & kRgbMask; }
    void setAttenuation(float constant, float linear, float quadratic);
    void setSpotAngle(float value);
    void setSpotExponent(float value);
    void serialize(Archive& archive) override;

    Mode mode = Mode::Directional;
    Color color = kRgbMask;
    float intensity = 1;
    // Constant, linear and quadratic.
    Vec3 attenuation{1, 0, 0};
    float spotAngle = 45;
    float spotExponent = 0;
};

class World final : public Concrete<World, Group, ObjectType::World> {
public:
    static constexpr const char* kTypeName = "m3g.World";

    void serialize(Archive& archive) override;

    Camera* activeCamera = nullptr;
    Background* background = nullptr;

private:
    void traceReferences(Tracer& tracer) override {
        Group::traceReferences(tracer);
        tracer(activeCamera, background);
    }
};

}  // namespace softkey::m3g
