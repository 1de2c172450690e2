#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

using Blending = Compositing::Blending;

TEST_CASE("each blending mode follows the table in CompositingMode") {
    // The source is (0.8, 0.4, 0.2, 0.6), and the target (0.2, 0.4, 0.6).
    const std::pair<Blending, Color> rows[] = {
        {Blending::Replace, rgba(0.8, 0.4, 0.2)},       {Blending::Alpha, rgba(0.56, 0.4, 0.36)},
        {Blending::AlphaAdd, rgba(0.68, 0.64, 0.72)},   {Blending::Modulate, rgba(0.16, 0.16, 0.12)},
        {Blending::ModulateX2, rgba(0.32, 0.32, 0.24)},
    };
    for (const auto& row : rows) {
        Stage stage;
        Mesh& mesh = stage.squareMesh(rgba(0.8, 0.4, 0.2, 0.6));
        stage.compositingOf(mesh).blending = row.first;
        CHECK(stage.shown(mesh) == row.second);
        CHECK(opacityOf(stage.surface.pixels().pixels) == Opacity::Opaque);
    }
}

TEST_CASE_FIXTURE(Stage, "alpha factors multiply down the tree") {
    auto& group = make<Group>();
    Mesh& mesh = squareMesh();
    compositingOf(mesh).blending = Blending::Alpha;
    group.addChild(mesh);
    group.alphaFactor = 0.5F;
    mesh.alphaFactor = 0.8F;
    clear();
    CHECK(shown(group) == grey(0.4F));
}

TEST_CASE_FIXTURE(Stage, "an alpha equal to the threshold passes") {
    Mesh& mesh = squareMesh(0x64FF0000);
    CompositingMode& mode = compositingOf(mesh);
    mode.alphaThreshold = 101 / 255.0F;
    CHECK(shown(mesh) == kPaper);
    mode.alphaThreshold = 100 / 255.0F;
    CHECK(shown(mesh) == kRed);
}

TEST_CASE_FIXTURE(Stage, "colour and alpha are masked apart") {
    bind({.hasAlpha = true});
    Mesh& mesh = squareMesh(0x40FF0000);
    CompositingMode& mode = compositingOf(mesh);
    mode.writesColor = false;
    CHECK(shown(mesh) == 0x40336699);
    mode.writesColor = true;
    mode.writesAlpha = false;
    mesh.vertices->defaultColor = kBlue;
    CHECK(shown(mesh) == 0x400000FF);
}

TEST_CASE_FIXTURE(Stage, "the depth test is less or equal, and testing and writing are switched apart") {
    Mesh& mesh = squareMesh(kRed);
    CompositingMode& mode = compositingOf(mesh);
    const auto paint = [&](Color color, float z) {
        mesh.vertices->defaultColor = color;
        return shown(mesh, moved(0, 0, z));
    };
    CHECK(paint(kRed, 0) == kRed);
    CHECK(paint(kGreen, -1) == kRed);
    CHECK(paint(kBlue, 0) == kBlue);
    mode.writesDepth = false;
    CHECK(paint(kRed, 2) == kRed);
    CHECK(paint(kGreen, 1) == kGreen);
    mode.writesDepth = true;
    mode.testsDepth = false;
    CHECK(paint(kBlue, -5) == kBlue);
    mode.testsDepth = true;
    CHECK(paint(kRed, -4) == kRed);
    bind({.hasDepth = false});
    paint(kRed, 0);
    CHECK(paint(kGreen, -1) == kGreen);
}

TEST_CASE_FIXTURE(Stage, "depth offsets count 16-bit steps and slopes") {
    draw(squareMesh(kRed));
    Mesh& decal = squareMesh(kGreen);
    CompositingMode& mode = compositingOf(decal);
    mode.writesDepth = false;
    const Mat4 fourStepsBehind = moved(0, 0, -4 * 20.0F / 65536);
    mode.depthOffsetUnits = -1;
    CHECK(shown(decal, fourStepsBehind) == kRed);
    mode.depthOffsetUnits = -5;
    CHECK(shown(decal, fourStepsBehind) == kGreen);

    // With z = -x, the middle pixel is half a pixel's slope behind the red square.
    Mat4 sloping = kIdentity;
    sloping[0].z = -1;
    decal.vertices->defaultColor = kBlue;
    mode.depthOffsetUnits = 0;
    mode.depthOffsetFactor = -0.4F;
    CHECK(shown(decal, sloping) == kGreen);
    mode.depthOffsetFactor = -0.6F;
    CHECK(shown(decal, sloping) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "the depth range can put a near thing behind a far one") {
    renderer.setDepthRange(0, 0.5F);
    draw(squareMesh(kRed), moved(0, 0, -9));
    renderer.setDepthRange(0.5F, 1);
    CHECK(shown(squareMesh(kGreen), moved(0, 0, 9)) == kRed);
}

TEST_CASE_FIXTURE(Stage, "lower layers come first, and within one the opaque before the blended") {
    auto& group = make<Group>();
    const auto add = [&](Color color, int layer, Blending blending) {
        Mesh& mesh = squareMesh(color);
        lookOf(mesh).layer = layer;
        compositingOf(mesh).blending = blending;
        group.addChild(mesh);
    };
    add(grey(0.5F), 1, Blending::Modulate);
    add(kBlue, 0, Blending::AlphaAdd);
    add(kRed, 0, Blending::Replace);
    add(kGreen, -1, Blending::AlphaAdd);
    CHECK(shown(group) == rgba(0.5, 0, 0.5));
}

TEST_CASE_FIXTURE(Stage, "both fogs follow their equations") {
    Mesh& mesh = squareMesh(kRed);
    Fog& fog = *(lookOf(mesh).fog = &make<Fog>());
    fog.color = 0x0000FF;
    fog.near = 1;
    fog.far = 5;
    CHECK(shown(mesh, moved(0, 0, -6)) == kBlue);
    CHECK(shown(mesh, moved(0, 0, -2)) == rgba(0.75, 0, 0.25));
    fog.mode = Fog::Mode::Exponential;
    fog.density = 0.5F;
    CHECK(shown(mesh, moved(0, 0, -2)) == rgba(0.3679, 0, 0.6321));
}

TEST_CASE_FIXTURE(Stage, "smooth shading interpolates, and flat shading takes the third vertex") {
    Mesh& mesh = squareMesh();
    mesh.vertices->setColors(&bytes(3, {0, 0, 0, 0, 0, 255, 255, 0, 0, 255, 0, 255}));
    draw(mesh);
    CHECK(at(3, 11) == rgba(3.5 / 16, 0, 11.5 / 16));
    polygonsOf(mesh).shading = Polygons::Shading::Flat;
    draw(mesh);
    CHECK(at(2, 2) == kRed);
    CHECK(at(13, 13) == 0xFFFF00FF);
}

TEST_CASE("culling and winding choose the faces") {
    using enum Polygons::Culling;
    for (const auto culling : {Back, Front, None}) {
        for (const bool clockwise : {false, true}) {
            Stage stage;
            Mesh& mesh = stage.squareMesh();
            PolygonMode& polygons = stage.polygonsOf(mesh);
            polygons.culling = culling;
            if (clockwise) polygons.winding = Polygons::Winding::Clockwise;
            CHECK(stage.shown(mesh) == (culling == (clockwise ? Back : Front) ? kPaper : kWhite));
        }
    }
}

}  // namespace
}  // namespace softkey::m3g
