#include "gfx3d/software/lighting.h"

#include "base/strict_math.h"

namespace softkey::gfx3d {
namespace {

Vec3 directionOf(const Vec3& vector) {
    constexpr float kNearlyZero = 1e-30F;
    return vector * (1 / std::sqrt(std::max(glm::dot(vector, vector), kNearlyZero)));
}

float powerOf(float base, float exponent) {
    base = std::max(base, 0.0F);
    // Most vertices are far from a highlight. The logarithm is at most base - 1, so that is quickly seen.
    constexpr float kLogOfNothing = -10;
    if ((base - 1) * exponent < kLogOfNothing) return 0;
    return static_cast<float>(strict::pow(base, exponent));
}

struct Ray {
    Vec3 toLight;
    Vec3 color;
};

Ray rayFrom(const LightSet::Source& light, const Vec3& point) {
    if (light.position.w == 0) return {light.position, light.color};
    const Vec3 offset = Vec3(light.position) - point;
    const Vec3 toLight = directionOf(offset);
    const float range = glm::dot(offset, toLight);
    const float cone = -glm::dot(toLight, light.spotDirection);
    const float strength = cone >= light.spotCutoff ? powerOf(cone, light.spotExponent) : 0;
    return {toLight, light.color * (strength / glm::dot(light.attenuation, Vec3(1, range, range * range)))};
}

}  // namespace

VertexLighting::VertexLighting(const DrawCommand& draw, const DrawCommand::Lighting& lighting)
    : lights_(*lighting.lights),
      normalToEye_(lighting.normalToEye),
      constant_(lighting.constantLight()),
      trackingAmbient_(lighting.trackingAmbient()),
      specular_(unpackColor(lighting.specular)),
      shininess_(lighting.shininess),
      localCamera_(draw.polygons.localCameraLighting),
      bothSides_(draw.lightsBothSides()) {}

void VertexLighting::apply(Varyings& vertex, const Vec3& point, const Vec3& normal) const {
    const Vec4 diffuse = vertex.frontColor;
    const Vec3 surface = directionOf(normalToEye_ * normal);
    const Vec3 toViewer = localCamera_ ? directionOf(-point) : Vec3(0, 0, 1);
    Vec3 front = constant_ + trackingAmbient_ * Vec3(diffuse);
    Vec3 back = front;
    for (const LightSet::Source& light : lights_.sources) {
        const Ray ray = rayFrom(light, point);
        const float facing = glm::dot(surface, ray.toLight);
        const bool reachesFront = facing > 0;
        const bool reachesBack = facing < 0 && bothSides_;
        if (!reachesFront && !reachesBack) continue;
        Vec3 reflected = Vec3(diffuse) * std::abs(facing);
        if (specular_ != Vec3(0)) {
            const float highlight = glm::dot(surface, directionOf(ray.toLight + toViewer));
            reflected += specular_ * powerOf(reachesFront ? highlight : -highlight, shininess_);
        }
        (reachesFront ? front : back) += ray.color * reflected;
    }
    vertex.frontColor = {front, diffuse.a};
    vertex.backColor = {bothSides_ ? back : front, diffuse.a};
}

}  // namespace softkey::gfx3d
