// The colour of a pixel. The expected values are worked out by hand from docs/reference/3d.md.

#include "tests/unit/oem/micro3d_stage.h"

namespace softkey::micro3d {
namespace {

const List kWholeChequer{0, 0, 2, 0, 2, 2, 0, 2};

List litQuad(const List& normal, int32_t color, int32_t attributes = kLit) {
    return List{kQuad | kFaceNormals | kOneColor | attributes} + corners(0, 0, 32, 16) + normal + List{color};
}

// The left edge is side on to the default light, and the right edge faces it.
List shadedRamp() {
    return List{kQuad | kVertexNormals | kOneColor | kLit} + corners(0, 0, 32, 16) +
           List{-4096, 0, 0, 0, 0, -4096, 0, 0, -4096, -4096, 0, 0, kRed};
}

}  // namespace

TEST_CASE_FIXTURE(Stage, "a texture gives its nearest texel, wins over a colour, and is chosen by index") {
    Texture other = textureOf(1, {0x123456});
    renderer.textures = {&chequer, &other};
    const List quad = List{kQuad | kTextured | kOneColor} + whole + kWholeChequer + List{0x808080};
    show(quad);
    CHECK(at(15, 7) == kRed);
    CHECK(at(16, 7) == kGreen);
    CHECK(at(15, 8) == kBlue);
    CHECK(at(16, 8) == kYellow);
    CHECK(shown(List{kQuad | kTextured} + whole + List{1, 1, 1, 1, 1, 1, 1, 1}) == kYellow);
    CHECK(shown(List{kTextureIndex | 1} + quad) == 0x123456);
    other.dispose();
    CHECK(paintedBy(quad) == "nothing");
    CHECK(paintedBy(List{kTextureIndex | 2} + quad) == "nothing");
    CHECK(paintedBy(List{kQuad} + whole) == "nothing");
}

TEST_CASE_FIXTURE(Stage, "a texture is padded with index 0 to a power of two, where it wraps") {
    Texture strip = textureOf(3, {kRed, kGreen, kBlue});
    renderer.textures = {&strip};
    show(List{kQuad | kTextured} + corners(0, 0, 8, 8) + List{0, 0, 8, 0, 8, 1, 0, 1});
    CHECK(at(2) == kBlue);
    CHECK(at(3) == kRed);
    CHECK(at(5) == kGreen);
}

TEST_CASE_FIXTURE(Stage, "a texture is not corrected for perspective") {
    renderer.textures = {&chequer};
    // The right edge is three times as far, so a correction would move the boundary from column 8 to column 12.
    show({kPerspectiveFov,
          1,
          99,
          1024,
          kQuad | kTextured,
          0,
          0,
          16,
          48,
          0,
          48,
          48,
          48,
          48,
          0,
          16,
          16,
          0,
          0,
          2,
          0,
          2,
          0,
          0,
          0});
    CHECK(at(7) == kRed);
    CHECK(at(8) == kGreen);
}

TEST_CASE_FIXTURE(Stage, "a quad is cut from its second corner to its fourth") {
    renderer.textures = {&chequer};
    // Only the third corner has another coordinate, so it cannot affect the other side of the cut.
    show(List{kQuad | kTextured} + corners(0, 0, 16, 16) + List{0, 0, 0, 0, 4, 0, 0, 0});
    CHECK(at(5, 5) == kRed);
    CHECK(at(10, 11) == kGreen);
}

TEST_CASE_FIXTURE(Stage, "the colour key is index 0 whatever its colour, and only where it is asked for") {
    Texture twoReds = textureOf(2, {kRed, kRed});
    renderer.textures = {&twoReds};
    CHECK(paintedBy(List{kQuad | kTextured | kKeyed} + whole + kWholeChequer) == "16,0 16x16");
    CHECK(paintedBy(List{kQuad | kTextured | kKeyed | kHalf} + whole + kWholeChequer) == "16,0 16x16");
    CHECK(paintedBy(List{kQuad | kTextured | kKeyed | kSub} + whole + kWholeChequer) == "16,0 16x16");
    CHECK(shown(List{kQuad | kTextured | kHalf} + whole + kWholeChequer) == 0xA03040);
    CHECK(shown(colored(whole, 0, kKeyed)) == 0);
}

TEST_CASE_FIXTURE(Stage, "blending halves, adds or subtracts, unless the effect forbids it") {
    CHECK(shown(colored(whole, 0x20C0A0)) == 0x20C0A0);
    CHECK(shown(colored(whole, 0x20C0A0, kHalf)) == 0x309090);
    CHECK(shown(colored(whole, 0x20C0A0, kAdd)) == 0x60FFFF);
    CHECK(shown(colored(whole, 0x20C010, kSub)) == 0x200070);
    CHECK(shown(colored(whole, 0x101010, kSub) + colored(whole, 0x000020, kAdd)) == 0x305090);
    for (const int32_t mode : {kHalf, kAdd, kSub}) CHECK(shown(List{kAttribute} + colored(whole, kRed, mode)) == kRed);
}

TEST_CASE_FIXTURE(Stage, "the shade is the ambient light and the directional light's share, and at most one") {
    run({kAttribute | kEnvLight});
    CHECK(shown(litQuad({0, 0, -4096}, 0xC86432)) == 0xC86432);
    CHECK(shown(litQuad({0, 0, 4096}, 0xC86432)) == 0);
    // The cosine is 0.6, whatever the lengths are: 0.25 + 0.5 * 0.6 = 0.55.
    CHECK(shown(List{kAmbient, 1024, kDirectional, 0, 40, 30, 2048} + litQuad({0, 0, -9}, 0xC86400)) == 0x6E3700);
    CHECK(shown(litQuad({0, 0, 4096}, 0xC86400)) == 0x321900);
    CHECK(shown(List{kAmbient, 4000} + litQuad({0, 0, -4096}, 0xC86400)) == 0xC86400);

    renderer.textures = {&chequer};
    const List facingAway = List{kQuad | kTextured | kFaceNormals | kLit} + whole + List{0, 0, 1} + kWholeChequer;
    CHECK(shown(List{kAmbient, 2048} + facingAway) == 0x800000);
}

TEST_CASE_FIXTURE(Stage, "light needs the effect, the attribute and normals, and turns with the view") {
    const List away{0, 0, 4096};
    CHECK(shown(litQuad(away, kRed)) == kRed);
    run({kAttribute | kEnvLight});
    CHECK(shown(litQuad(away, kRed, 0)) == kRed);
    CHECK(shown(colored(whole, kRed, kLit)) == kRed);
    CHECK(shown({kPoint | kOneColor | kFaceNormals | kLit, 4, 4, 0, 0, 0, 4096, kRed}) == kRed);
    renderer.settings.view[2][2] = -1;
    CHECK(shown(litQuad(away, kRed)) == kRed);
}

TEST_CASE_FIXTURE(Stage, "the shade runs evenly between corners") {
    show(List{kAttribute | kEnvLight} + shadedRamp());
    // These are 7.5 and 23.5 parts in 32 of 255.
    CHECK(at(7) == 60 << 16);
    CHECK(at(23) == 187 << 16);
}

TEST_CASE_FIXTURE(Stage, "toon shading has two levels, with a boundary that crosses polygons") {
    show(List{kAttribute | kEnvLight | kEnvToon, kThreshold, 64, 200, 50} + shadedRamp());
    for (const int y : {0, 15}) {
        CHECK(at(0, y) == 50 << 16);
        CHECK(at(7, y) == 50 << 16);
        CHECK(at(8, y) == 200 << 16);
        CHECK(at(31, y) == 200 << 16);
    }
    CHECK(paintedCount() == 32 * 16);
    CHECK(shown(List{kThreshold, 255, 200, 50, kThreshold, 256, 0, 0} + litQuad({0, 0, -1}, kRed)) == 200 << 16);
    CHECK(shown(colored(whole, kRed)) == kRed);
}

TEST_CASE_FIXTURE(Stage, "a sphere map is added after the shade, by the normal's x and y") {
    Bitmap map(64, 64, kBlack);
    map.at(6, 23) = kOpaque | 0x000010;
    map.at(23, 57) = kOpaque | 0x000040;
    map.at(63, 32) = kOpaque | 0xF00030;
    Texture sphere(map);
    renderer.settings.sphereMap = &sphere;
    run({kAttribute | kEnvLight | kEnvSphere, kAmbient, 2048, kDirectional, 0, 0, 1, 0});
    CHECK(shown(litQuad({-3, -1, -2}, 0x808080, kLit | kSphere)) == 0x404050);
    CHECK(shown(litQuad({-1, 3, -2}, 0x808080, kLit | kSphere)) == 0x404080);
    CHECK(shown(litQuad({1, 0, 0}, 0x808080, kLit | kSphere)) == 0xFF4070);
    CHECK(shown(litQuad({1, 0, 0}, 0x808080, kLit)) == 0x404040);
    CHECK(shown(litQuad({1, 0, 0}, 0x808080, kSphere)) == 0x808080);

    renderer.textures = {&chequer};
    const List textured =
        List{kQuad | kTextured | kFaceNormals | kLit | kSphere} + whole + List{-1, 3, -2} + kWholeChequer;
    CHECK(shown(textured) == 0x800040);
    CHECK(shown(List{kAttribute | kEnvLight} + textured) == 0x800000);

    // The texel (23, 57) wraps round to (1, 1).
    renderer.settings.sphereMap = &chequer;
    CHECK(shown(List{kAttribute | kEnvLight | kEnvSphere} + litQuad({-1, 3, -2}, 0, kLit | kSphere)) == kYellow);
}

}  // namespace softkey::micro3d
