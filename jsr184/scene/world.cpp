#include "jsr184/scene/world.h"

#include <glm/ext/matrix_clip_space.hpp>

#include "base/strict_math.h"

namespace softkey::m3g {

void Camera::setGeneric(const Mat4& value) {
    kind = Kind::Generic;
    generic_ = value;
}

void Camera::setParallel(float height, float aspect, float nearPlane, float farPlane) {
    require(!(height <= 0 || aspect <= 0), "the view's height or aspect ratio is not positive");
    kind = Kind::Parallel;
    fieldOfView = height;
    aspectRatio = aspect;
    near = nearPlane;
    far = farPlane;
}

void Camera::setPerspective(float angle, float aspect, float nearPlane, float farPlane) {
    require(!(angle <= 0 || angle >= 180), "the field of view is outside 0 to 180 degrees");
    require(!(nearPlane <= 0 || farPlane <= 0), "a clipping plane's distance is not positive");
    setParallel(angle, aspect, nearPlane, farPlane);
    kind = Kind::Perspective;
}

Mat4 Camera::projection() const {
    if (kind == Kind::Generic) return generic_;
    if (!hasVolume()) throw vm::ArithmeticError("the camera's near and far planes are the same");
    const bool parallel = kind == Kind::Parallel;
    const double top = parallel ? fieldOfView / 2.0 : near * strict::tan(glm::radians(fieldOfView / 2.0));
    const double right = top * aspectRatio;
    return Mat4(parallel ? glm::ortho<double>(-right, right, -top, top, near, far)
                         : glm::frustum<double>(-right, right, -top, top, near, far));
}

void Light::setMode(Mode value) {
    mode = oneOf(value, Mode::Ambient, Mode::Spot, "kind of light");
}

void Light::setAttenuation(float constant, float linear, float quadratic) {
    require(!(constant < 0 || linear < 0 || quadratic < 0), "an attenuation is negative");
    require(constant != 0 || linear != 0 || quadratic != 0, "all the attenuations are zero");
    attenuation = {constant, linear, quadratic};
}

void Light::setSpotAngle(float value) {
    require(value >= 0 && value <= 90, "the spot angle is outside 0 to 90");
    spotAngle = value;
}

void Light::setSpotExponent(float value) {
    require(value >= 0 && value <= 128, "the spot exponent is outside 0 to 128");
    spotExponent = value;
}

}  // namespace softkey::m3g
