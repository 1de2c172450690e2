#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

namespace softkey::racer {
namespace {

constexpr float kCell = 22;
constexpr Vec2 kLandCorner{-187, -374};
constexpr int kLandColumns = 28;
constexpr int kLandRows = 34;

// The land stays below the road near it, and rises into hills farther away.
float landHeight(const Circuit& circuit, Vec2 place) {
    float weights = 0;
    float level = 0;
    float ceiling = INFINITY;
    for (int i = 0; i < Circuit::kPoints; i += 2) {
        const Vec3 point = circuit.centre(i);
        const float distance = glm::distance(place, Vec2(point.x, point.z));
        const float weight = 1 / (1 + distance * distance * distance);
        weights += weight;
        level += point.y * weight;
        ceiling = std::min(ceiling, point.y - 0.7F + std::max(0.0F, distance - 34) * 0.4F);
    }
    const float hills =
        glm::smoothstep(30.0F, 170.0F, circuit.distanceTo(place)) * 60 * (noise(place / 130.0F, 64, 21) - 0.2F);
    return std::min(ceiling, level / weights + hills);
}

void addPine(Shape& shape, Vec3 base, float size, Vec3 color) {
    shape.lathe(base, {{0.4F * size, -3}, {0.3F * size, 2 * size}}, 3, [](int, int) { return rgb(0x6A4A2C); });
    for (const float tier : {0.0F, 1.0F, 2.0F}) {
        shape.lathe(base + kUp * (1.6F + 2.3F * tier) * size, {{(2.9F - 0.65F * tier) * size, 0}, {0, 4.2F * size}}, 5,
                    [&](int, int) { return color * (0.85F + 0.14F * tier); });
    }
}

void addBroadleaf(Shape& shape, Vec3 base, float size, Vec3 color) {
    shape.lathe(base, {{0.5F * size, -3}, {0.3F * size, 3 * size}}, 3, [](int, int) { return rgb(0x7A5632); });
    shape.lathe(base, {{0, 2.2F * size}, {3.2F * size, 3.8F * size}, {2.7F * size, 6.4F * size}, {0, 7.8F * size}}, 6,
                [&](int side, int row) { return color * (0.95F + 0.2F * hashed(side, row, int(base.x))); });
}

void addTrees(Shape& shape, const Circuit& circuit) {
    constexpr int kAttempts = 420;
    constexpr uint32_t kLeaves[] = {0x58B040, 0x7CC242, 0x46A04A, 0xF0A830, 0xF6A8C4};
    for (int i = 0; i < kAttempts; ++i) {
        const float away = 19 + 70 * hashed(i, 1) * hashed(i, 2);
        const Vec3 beside = circuit.beside(i * Circuit::kPoints / kAttempts, i % 2 == 0 ? away : -away);
        const Vec2 place(beside.x, beside.z);
        const bool amongStands = glm::all(glm::lessThan(glm::abs(place - Vec2(0, circuit.centre(0).z)), Vec2(32, 52)));
        if (amongStands || circuit.distanceTo(place) < 18) continue;
        const Vec3 base(place.x, landHeight(circuit, place), place.y);
        const float size = 0.9F + 0.7F * hashed(i, 3);
        if (noise(place / 90.0F, 64, 31) + 0.5F * hashed(i, 4) > 0.72F) {
            addPine(shape, base, size, glm::mix(rgb(0x1E7846), rgb(0x3C9440), hashed(i, 5)));
        } else {
            addBroadleaf(shape, base, size, rgb(kLeaves[int(hashed(i, 5) * 5)]));
        }
    }
}

void addBalloon(Shape& shape, Vec3 base, Vec3 color) {
    const std::vector<Vec2> envelope{{0, 3}, {1.4F, 3}, {5.6F, 9}, {7, 13}, {5.6F, 17}, {2.8F, 19}, {0, 19.5F}};
    shape.lathe(base, envelope, 10, [&](int side, int) { return (side % 2 == 0 ? color : kWhite) * 1.35F; });
    shape.box(base - Vec3(0.9F, 0, 0.9F), base + Vec3(0.9F, 1.5F, 0.9F), rgb(0x8A6236));
}

}  // namespace

void addLandscape(const Stage& stage, const Circuit& circuit) {
    Shape land;
    const auto ground = [&](int column, int row) {
        const Vec2 place = kLandCorner + Vec2(kLandColumns - column, row) * kCell;
        const Vec3 tint = glm::mix(Vec3(0.7F, 0.86F, 0.8F), Vec3(1.1F, 1, 0.8F), noise(place / 60.0F, 64, 41));
        return Vertex{{place.x, landHeight(circuit, place), place.y}, tint, place / kCell};
    };
    land.sheet(kLandColumns, kLandRows, ground, true);
    stage.add(land, grassTexture());

    Shape scenery;
    addTrees(scenery, circuit);
    addBalloon(scenery, {26, 30, 128}, rgb(0xE8402E));
    addBalloon(scenery, {170, 42, 110}, rgb(0xFFB020));
    addBalloon(scenery, {200, 34, -150}, rgb(0x9A5CE0));
    addBalloon(scenery, {-10, 30, -190}, rgb(0x2E86E8));
    stage.add(scenery, nullptr);
}

}  // namespace softkey::racer
