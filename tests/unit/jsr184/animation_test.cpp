// Expected values are worked out by hand from the equations in KeyframeSequence and AnimationController.

#include "tests/unit/jsr184/scene_kit.h"

namespace softkey::m3g {
namespace {

using doctest::Approx;

struct AnimationKit : SceneKit {
    float valueAt(KeyframeSequence& keyframes, double time) {
        std::array<float, 1> value{};
        keyframes.sample(time, value, work);
        return value[0];
    }
    // For turns about z.
    float degreesAt(KeyframeSequence& keyframes, double time) {
        std::array<float, 4> value{};
        keyframes.sample(time, value, work);
        return glm::degrees(2 * std::atan2(value[2], value[3]));
    }
    static std::vector<float> turn(float degrees) {
        return {0, 0, std::sin(glm::radians(degrees / 2)), std::cos(glm::radians(degrees / 2))};
    }
    KeyframeSequence& uneven(Interpolation interpolation) {
        return sequence(interpolation, 1000, {{100, {0}}, {200, {10}}, {500, {40}}, {600, {20}}});
    }
    template <class T>
    T& set(T& object, Property property, const std::vector<float>& value) {
        drive(object, property, sequence(Interpolation::Step, 1, {{0, value}}));
        object.animate(0, work);
        return object;
    }
};

TEST_CASE_FIXTURE(AnimationKit, "STEP and LINEAR hold their ends, or loop") {
    auto& step = uneven(Interpolation::Step);
    CHECK(valueAt(step, 499.9) == 10);
    CHECK(valueAt(step, 500) == 40);
    auto& linear = uneven(Interpolation::Linear);
    CHECK(valueAt(linear, -5) == 0);
    CHECK(valueAt(linear, 275) == Approx(17.5));
    CHECK(valueAt(linear, 5000) == 20);
    // The closing segment runs from 600 to 1100.
    linear.repeat = step.repeat = KeyframeSequence::Repeat::Loop;
    CHECK(valueAt(linear, 2850) == Approx(10));
    CHECK(valueAt(linear, 50) == Approx(2));
    CHECK(valueAt(linear, -725) == Approx(17.5));
    CHECK(valueAt(step, 50) == 20);
}

TEST_CASE_FIXTURE(AnimationKit, "SPLINE scales its tangents for uneven keyframes") {
    auto& spline = uneven(Interpolation::Spline);
    // Halfway, v = (v0 + v1) / 2 + (T0 - T1) / 8. Here T0 = 1.5 * 20 and T1 = 1.5 * 5.
    CHECK(valueAt(spline, 350) == Approx(25 + (30 - 7.5) / 8));
    // T0 is zero at the start of a constant sequence, and T1 = 0.5 * 20.
    CHECK(valueAt(spline, 150) == Approx(5 - 10.0 / 8));
    // At a quarter the weights are 27/32, 5/32, 9/64 and -3/64.
    CHECK(valueAt(spline, 275) == Approx(10 * 27.0 / 32 + 40 * 5.0 / 32 + 30 * 9.0 / 64 - 7.5 * 3 / 64));
    // In a loop the keyframe before is 20 at time -400, so T0 = 1/3 * -5.
    spline.repeat = KeyframeSequence::Repeat::Loop;
    CHECK(valueAt(spline, 150) == Approx(5 + (-5.0 / 3 - 10) / 8));
}

TEST_CASE_FIXTURE(AnimationKit, "SLERP turns evenly, and takes the long way if it is given") {
    auto& slerp = sequence(Interpolation::Slerp, 100, {{0, {0, 0, 0, 5}}, {100, turn(300)}});
    CHECK(slerp.valueAt(0)[3] == 1);
    CHECK(degreesAt(slerp, 25) == Approx(75));
}

TEST_CASE_FIXTURE(AnimationKit, "SQUAD about one axis is SPLINE on the angle") {
    auto& squad =
        sequence(Interpolation::Squad, 1000, {{100, turn(0)}, {200, turn(10)}, {500, turn(40)}, {600, turn(20)}});
    CHECK(degreesAt(squad, 350) == Approx(25 + (30 - 7.5) / 8));
    CHECK(degreesAt(squad, 150) == Approx(5 - 10.0 / 8));
    CHECK(degreesAt(squad, 275) == Approx(18.5546875));
}

TEST_CASE_FIXTURE(AnimationKit, "SQUAD is smooth through a keyframe where the axis changes") {
    const float half = std::sqrt(0.5F);
    auto& squad =
        sequence(Interpolation::Squad, 4000,
                 {{0, {half, 0, 0, half}}, {1000, {0, half, 0, half}}, {3000, {0.5, 0.5, 0.5, 0.5}}, {4000, turn(9)}});
    const auto at = [&](double time) {
        std::array<float, 4> value{};
        squad.sample(time, value, work);
        return Vec4(value[0], value[1], value[2], value[3]);
    };
    const Vec4 before = at(1000) - at(999);
    CHECK(glm::distance(before, at(1001) - at(1000)) < glm::length(before) / 50);
}

TEST_CASE_FIXTURE(AnimationKit, "the valid range may wrap, and only it must be in order") {
    auto& ring = sequence(Interpolation::Linear, 400, {{300, {30}}, {0, {99}}, {100, {10}}, {200, {0}}});
    CHECK_THROWS_AS(valueAt(ring, 0), vm::IllegalStateError);
    ring.setValidRange(2, 0);
    CHECK(valueAt(ring, 0) == 10);
    CHECK(valueAt(ring, 250) == Approx(15));
    ring.setDuration(299);
    CHECK_THROWS_AS(valueAt(ring, 0), vm::IllegalStateError);
    CHECK_THROWS_AS(valueAt(make<KeyframeSequence>(1, 1, Interpolation::Step), 0), vm::IllegalStateError);
}

TEST_CASE_FIXTURE(AnimationKit, "controllers map time, and their weights are summed") {
    auto& light = make<Light>();
    auto& first = drive(light, Property::Intensity, sequence(Interpolation::Linear, 1000, {{0, {0}}, {1000, {1000}}}));
    first.setPosition(0, 3000);
    first.setSpeed(0.5F, 3000);
    light.animate(4000, work);
    CHECK(light.intensity == Approx(500));
    first.setSpeed(-2, 4000);
    first.setWeight(0.5F);
    auto& second = drive(light, Property::Intensity, sequence(Interpolation::Step, 1, {{0, {7}}}));
    second.setWeight(2);
    second.setActiveInterval(4100, 4200);
    light.animate(4100, work);
    CHECK(light.intensity == Approx(0.5 * 300 + 2 * 7));
    light.animate(4200, work);
    CHECK(light.intensity == Approx(0.5 * 100));
}

TEST_CASE_FIXTURE(AnimationKit, "animate says for how long nothing will change") {
    auto& group = make<Group>();
    CHECK(group.animate(0, work) == INT32_MAX);
    auto& controller = drive(addTo<Light>(group), Property::Intensity, uneven(Interpolation::Linear));
    CHECK(group.animate(40, work) == 60);
    CHECK(group.animate(300, work) == 0);
    CHECK(group.animate(600, work) == INT32_MAX);
    controller.setActiveInterval(1000, 2000);
    CHECK(group.animate(500, work) == 500);
}

TEST_CASE_FIXTURE(AnimationKit, "every property reaches its targets, within their ranges") {
    using enum Property;
    auto& node = make<Group>();
    CHECK(set(node, Translation, {1, 2, 3}).translation == Vec3(1, 2, 3));
    CHECK(set(node, Scale, {4}).scale == Vec3(4));
    CHECK(set(node, Orientation, {0, 3, 0, 4}).orientation.y == Approx(0.6));
    CHECK(set(node, Alpha, {-1}).alphaFactor == 0);
    CHECK_FALSE(set(node, Visibility, {0.49}).rendered);
    CHECK_FALSE(set(node, Pickability, {0}).pickable);

    auto& material = make<Material>();
    CHECK(set(material, AmbientColor, {2, 0.2, -1}).ambient == 0xFF3300);
    CHECK(set(material, DiffuseColor, {0, 0, 1}).diffuse == 0xFF0000FF);
    CHECK(set(material, Alpha, {0.2}).diffuse == 0x330000FF);
    CHECK(set(material, EmissiveColor, {0, 1, 0}).emissive == 0x00FF00);
    CHECK(set(material, SpecularColor, {1, 0, 0}).specular == 0xFF0000);
    CHECK(set(material, Shininess, {500}).shininess == 128);

    auto& light = make<Light>();
    CHECK(set(light, Color, {1, 0, 1}).color == 0xFF00FF);
    CHECK(set(light, SpotAngle, {100}).spotAngle == 90);
    CHECK(set(light, SpotExponent, {3}).spotExponent == 3);

    auto& camera = make<Camera>();
    camera.setPerspective(60, 1, 1, 2);
    CHECK(set(camera, FieldOfView, {200}).fieldOfView == Approx(180));
    CHECK(camera.fieldOfView < 180);
    CHECK(set(camera, NearDistance, {-1}).near > 0);
    CHECK(set(camera, FarDistance, {9}).far == 9);

    auto& fog = make<Fog>();
    CHECK(set(fog, Density, {-1}).density == 0);
    CHECK(set(fog, NearDistance, {-1}).near == -1);
    CHECK(set(fog, FarDistance, {7}).far == 7);
    CHECK(set(fog, Color, {0, 1, 1}).color == 0x00FFFF);

    auto& background = make<Background>();
    CHECK(set(background, Crop, {1.4, -1.6, -5, 8}).crop == Rect{1, -2, 0, 8});
    CHECK(set(set(background, Alpha, {1}), Color, {1, 0, 0}).color == 0xFFFF0000);
    CHECK(set(make<Sprite3D>(true, fourColors(), nullptr), Crop, {3, 4}).crop == Rect{3, 4, 2, 2});
    CHECK(set(set(square(), Alpha, {0}), Color, {0, 1, 0}).defaultColor == 0x0000FF00);
    CHECK(set(make<Texture2D>(fourColors()), Color, {0, 0, 1}).blendColor == 0x0000FF);
    CHECK(set(make<Texture2D>(fourColors()), Scale, {1, 2, 3}).scale == Vec3(1, 2, 3));
    auto& morph = make<MorphingMesh>(square(), oneSubmesh(), std::vector{&square(), &square()});
    morph.weights = {9, 9};
    CHECK(set(morph, MorphWeights, {0.5}).weights == std::vector{0.5F, 0.0F});

    CHECK_THROWS_AS(set(fog, Shininess, {1}), vm::IllegalArgumentError);
    CHECK_THROWS_AS(set(node, Scale, {1, 2, 3}), vm::IllegalArgumentError);
    CHECK_THROWS_AS(set(light, Translation, {1}), vm::IllegalArgumentError);
}

}  // namespace
}  // namespace softkey::m3g
