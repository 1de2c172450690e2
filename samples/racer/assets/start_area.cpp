#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

// The main straight runs along the z axis, so everything here is square to the axes.

namespace softkey::racer {
namespace {

void addGantry(Shape& solid, Shape& banner, Shape& flags, Vec3 line) {
    constexpr float kPost = Circuit::kBarrier + 0.4F;
    for (const float x : {-kPost, kPost})
        solid.box(line + Vec3(x - 0.5F, -1, 0), line + Vec3(x + 0.5F, 9.6F, 1), rgb(0xE8ECF2));
    solid.box(line + Vec3(-kPost, 6.2F, 0.2F), line + Vec3(kPost, 9.4F, 0.8F), rgb(0xE8ECF2));
    const auto facingCars = [&](float left, float right) {
        return std::array{line + Vec3(left, 6.3F, 0), line + Vec3(right, 6.3F, 0), line + Vec3(right, 9.3F, 0),
                          line + Vec3(left, 9.3F, 0)};
    };
    banner.panel(facingCars(7, -7), kWhite);
    flags.panel(facingCars(13, 7), kWhite, {3, 1.5F});
    flags.panel(facingCars(-7, -13), kWhite, {3, 1.5F});
}

// `side` is 1 on the left of the road and -1 on the right.
void addGrandstand(Shape& solid, Shape& crowd, Vec3 from, float side, Vec3 roofColor) {
    constexpr float kLength = 36;
    constexpr int kBays = 6;
    const auto at = [&](float out, float up, float along) {
        return from + Vec3(side * out, up, side > 0 ? along : kLength - along);
    };
    const auto block = [&](Vec3 a, Vec3 b, Vec3 color) { solid.box(glm::min(a, b), glm::max(a, b), color); };
    const auto bothSides = [&](const std::array<Vec3, 4>& corners, Vec3 color) {
        solid.panel(corners, color);
        solid.panel({corners[3], corners[2], corners[1], corners[0]}, color);
    };
    const Vec3 concrete = rgb(0xDDE0E6);
    block(at(15, -3, 0), at(16, 2.2F, kLength), concrete);
    block(at(26, -5, 0), at(26.5F, 12, kLength), concrete);
    crowd.panel({at(16, 2.2F, 0), at(16, 2.2F, kLength), at(26, 9, kLength), at(26, 9, 0)}, kWhite, {2, 1});
    for (const float end : {0.0F, kLength})
        bothSides({at(16, -5, end), at(26, -5, end), at(26, 9, end), at(16, 2.2F, end)}, concrete);
    for (int bay = 0; bay < kBays; ++bay) {
        const float near = kLength * float(bay) / kBays;
        const float far = near + kLength / kBays;
        const std::array awning{at(14.5F, 11, near), at(14.5F, 11, far), at(27, 12.6F, far), at(27, 12.6F, near)};
        // Cloth glows in the sun, even from below.
        bothSides(awning, (bay % 2 == 0 ? roofColor : kWhite) * 1.5F);
    }
    for (const float along : {0.0F, kLength / 2, kLength})
        block(at(15.2F, 2, along - 0.15F), at(15.5F, 11, along + 0.15F), concrete);
}

}  // namespace

void addStartArea(const Stage& stage, const Circuit& circuit) {
    Shape solid;
    Shape banner;
    Shape flags;
    Shape crowd;
    const Vec3 line = circuit.centre(0);
    addGantry(solid, banner, flags, line);
    addGrandstand(solid, crowd, line + Vec3(0, 0, -44), 1, rgb(0xE02A26));
    addGrandstand(solid, crowd, line + Vec3(0, 0, 8), 1, rgb(0x1C58C8));
    addGrandstand(solid, crowd, line + Vec3(0, 0, -20), -1, rgb(0xFFB020));
    stage.add(solid, nullptr);
    stage.add(banner, signTexture("PICONET GP", kWhite, rgb(0xE02A26)), Shape::Lighting::None);
    stage.add(flags, chequerTexture(), Shape::Lighting::None);
    stage.add(crowd, crowdTexture(), Shape::Lighting::None);
}

}  // namespace softkey::racer
