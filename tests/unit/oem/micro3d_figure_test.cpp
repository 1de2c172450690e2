// How figures are posed and drawn.

#include "tests/unit/oem/micro3d_stage.h"

namespace softkey::micro3d {
namespace {

using Polygon = Model::Polygon;

// A red square of 8 pixels that faces the viewer. Its left edge is at z = 0, and its right edge at z = 20.
Model squareModel(uint16_t flags = 0) {
    const Polygon square{.flags = flags, .cornerCount = 4, .color = kRed, .vertices = {0, 1, 2, 3}};
    return {.positions = {{0, 0, 0}, {8, 0, 20}, {0, 8, 0}, {8, 8, 20}}, .polygons = {square}, .bones = {{4}}};
}

struct FigureStage : Stage {
    doctest::String draw(const Figure& figure, const List& others = {}) {
        run(others);
        renderer.add(figure);
        return paintedBy({});
    }
    Nearly colorOf(const Model& model, const List& others = {}) {
        draw(Figure(model), others);
        return at();
    }
};

bool isNear(const Vec3& a, const Vec3& b) {
    return glm::distance(a, b) < 1e-3F;
}

}  // namespace

TEST_CASE_FIXTURE(FigureStage, "a model's quad is a strip, and shows only if it is clockwise or has two sides") {
    CHECK(draw(Figure(squareModel())) == "0,0 8x8");
    CHECK(paintedCount() == 64);
    CHECK(draw(Figure(squareModel()), {kParallelScale, -4096, 4096, kCenter, 9, 0}) == "nothing");
    CHECK(draw(Figure(squareModel(0x10))) == "1,0 8x8");
}

TEST_CASE_FIXTURE(FigureStage, "a polygon is sorted by its mean, its nearest or its farthest corner") {
    const auto wallAt = [](int z) { return colored(corners(0, 0, 8, 8, z), kGreen); };
    CHECK(colorOf(squareModel(), wallAt(9)) == kGreen);
    CHECK(colorOf(squareModel(), wallAt(11)) == kRed);
    CHECK(colorOf(squareModel(0x100), wallAt(1)) == kRed);
    CHECK(colorOf(squareModel(0x300), wallAt(1)) == kRed);
    CHECK(colorOf(squareModel(0x200), wallAt(19)) == kGreen);
}

TEST_CASE_FIXTURE(FigureStage, "a polygon's material chooses its blending, light and sphere map") {
    CHECK(colorOf(squareModel(2)) == 0xA03040);
    CHECK(colorOf(squareModel(4)) == 0xFF6080);
    CHECK(colorOf(squareModel(6)) == 0x006080);

    Texture sphere = textureOf(1, {kBlue});
    renderer.settings.sphereMap = &sphere;
    CHECK(colorOf(squareModel(0x20), {kAttribute | kEnvLight | kEnvSphere}) == kRed);
    const auto withNormals = [](Model model) {
        model.normals = {{0, 0.8F, -0.6F}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}};
        return model;
    };
    CHECK(colorOf(withNormals(squareModel())) == kRed);
    CHECK(colorOf(withNormals(squareModel(0x20))) == 0);
    CHECK(colorOf(withNormals(squareModel(0x20 | 0x40))) == kBlue);
    CHECK(colorOf(withNormals(squareModel(0x20 | 0x80))) == 0x990000);
}

TEST_CASE_FIXTURE(FigureStage, "a polygon takes the texture of its run, and is left out if there is none") {
    Model model = squareModel(1);
    model.polygons[0].texture = 1;
    model.polygons[0].texels = {{{0, 0}, {2, 0}, {0, 2}, {2, 2}}};
    renderer.textures = {&chequer};
    CHECK(draw(Figure(model)) == "nothing");
    renderer.textures = {nullptr, &chequer};
    draw(Figure(model));
    CHECK(at(3, 3) == kPaper);
    CHECK(at(4, 3) == kGreen);
    CHECK(at(3, 4) == kBlue);
}

TEST_CASE_FIXTURE(FigureStage, "pattern n shows when bit n is set, and an action's keys set the bits") {
    Model model = squareModel();
    model.polygons[0].pattern = 2;
    Figure figure(model);
    const Action action{.patternKeys = {{3, 1 << 2}, {5, 1 << 1}}};
    CHECK(draw(figure) == "nothing");
    figure.pose(action, 5 * kOneFrame - 1);
    CHECK(draw(figure) == "0,0 8x8");
    figure.pose(action, 0);
    CHECK(draw(figure) == "0,0 8x8");
    figure.pose(action, 5 * kOneFrame);
    CHECK(draw(figure) == "nothing");
}

TEST_CASE_FIXTURE(FigureStage, "a bone is its parent, times its rest, times its motion") {
    Model model = squareModel();
    model.bones = {{0}, {4, 0}};
    model.bones[0].rest[0][0] = 2;
    model.bones[1].rest[3] = {1, 2, 0, 1};
    Figure figure(model);
    CHECK(draw(figure) == "2,2 16x8");
    const Motion slide{.translation = {{{0, {0, 0, 0}}, {2, {8, 4, 0}}}}};
    figure.pose({.motions = {{}, slide}}, kOneFrame / 2);
    CHECK(draw(figure) == "6,3 16x8");
    figure.pose({.motions = {slide}}, 99 * kOneFrame);
    CHECK(draw(figure) == "18,6 14x8");
    figure.pose({.motions = {slide}}, INT32_MIN);
    CHECK(draw(figure) == "2,2 16x8");
}

TEST_CASE("a motion scales, rolls, points and then moves") {
    const auto always = [](const Vec3& value) { return Track{{{0, value}}}; };
    const Mat4 matrix =
        Motion{{}, always({10, 0, 0}), always({8192, 4096, 12288}), always({7, 0, 0}), always({1024, 0, 0})}.at(0);
    CHECK(isNear(matrix * Vec4(1, 0, 0, 1), {10, 2, 0}));
    CHECK(isNear(matrix * Vec4(0, 1, 0, 1), {10, 0, 1}));
    CHECK(isNear(matrix * Vec4(0, 0, 1, 1), {13, 0, 0}));
    CHECK(isNear(Motion{.direction = always({0, 0, -1})}.at(0) * Vec4(1, 2, 3, 1), {1, -2, -3}));
    // The shortest rotation leaves its own axis alone.
    CHECK(isNear(Motion{.direction = always({3, 4, 5})}.at(0) * Vec4(-4, 3, 0, 1), {-4, 3, 0}));
}

}  // namespace softkey::micro3d
