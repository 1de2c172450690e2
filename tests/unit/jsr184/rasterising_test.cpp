// Which pixels a triangle covers, and how it is cut by the view.

#include <random>

#include "midp/lcdui/picture_hash.h"
#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

// For what OpenGL leaves to each driver, or cannot promise.
struct SoftwareStage : Stage {
    explicit SoftwareStage(int width = kSide, int height = kSide) {
        surface = midp::Surface(width, height, kPaper);
        frame = std::make_shared<Frame>(std::make_shared<gfx3d::Backends>(), Frame::Format{surface.bounds()});
        renderer.viewport = surface.bounds();
    }
};

TEST_CASE_FIXTURE(Stage, "triangles that share edges draw each pixel once") {
    constexpr int kCells = 6;
    std::minstd_rand random(1);
    for (int round = 0; round < 20; ++round) {
        // A unit is half a pixel, so many corners and edges fall exactly on the centres of pixels.
        std::vector<int16_t> corners;
        const auto jittered = [&](int line) { return static_cast<int16_t>(line * 8 - 25 + random() % 3); };
        std::vector<int32_t> indices;
        for (int row = 0; row <= kCells; ++row) {
            for (int column = 0; column <= kCells; ++column) {
                corners.insert(corners.end(), {jittered(column), jittered(row), 0});
                const int index = row * (kCells + 1) + column;
                if (row < kCells) indices.insert(indices.end(), {index + kCells + 1, index});
            }
        }
        auto& vertices = make<VertexBuffer>();
        vertices.setPositions(&shorts(3, corners), 1.0F / kSide);
        vertices.defaultColor = grey(0.25F);
        auto& strips = make<TriangleStripArray>(indices, std::vector(kCells, 2 * (kCells + 1)));
        auto& mesh = make<Mesh>(vertices, std::vector<Submesh>{{&strips, &make<Appearance>()}});
        compositingOf(mesh).blending = Compositing::Blending::AlphaAdd;
        clear();
        draw(mesh);
        frame->resolve(surface);
        CHECK(std::ranges::count(surface.pixels().pixels, grey(0.25F)) == kSide * kSide);
    }
}

TEST_CASE_FIXTURE(SoftwareStage, "a centre exactly on an edge belongs to the shape below it or to its right") {
    // The edges pass through the centres of rows and columns 5 and 10.
    draw(squareMesh(kRed), scaleThenMove(Vec3(2.5F / 8), {}));
    CHECK(at(5, 5) == kRed);
    CHECK(at(9, 9) == kRed);
    CHECK(at(10, 7) == kPaper);
    CHECK(at(7, 10) == kPaper);
    CHECK(std::ranges::count(surface.pixels().pixels, kRed) == 25);
}

TEST_CASE_FIXTURE(Stage, "a floor that passes behind the camera is cut at the near and far planes") {
    camera.setPerspective(90, 1, 1.2F, 4);
    Mesh& floor = squareMesh();
    // It is one unit down, and runs from white at 10 ahead to black at 10 behind.
    floor.vertices->setColors(&bytes(3, {255, 255, 255, 0, 0, 0, 255, 255, 255, 0, 0, 0}));
    draw(floor, moved(0, -1, 0) * glm::mat4_cast(rotation(-90, {1, 0, 0})) * scaleThenMove({1000, 10, 1}, {}));
    for (int row = 8; row < kSide; ++row) {
        const float distance = 8 / (static_cast<float>(row) - 7.5F);
        const Color expected = distance < 1.2F || distance > 4 ? kPaper : grey(0.5F + distance / 20);
        CAPTURE(row);
        CHECK(at(0, row) == expected);
        CHECK(at(15, row) == expected);
    }
}

TEST_CASE_FIXTURE(Stage, "a cut triangle keeps the flat colour of a corner that was cut off") {
    Mesh& mesh = squareMesh();
    mesh.vertices->setColors(&bytes(3, {255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255}));
    polygonsOf(mesh).shading = Polygons::Shading::Flat;
    draw(mesh, scaleThenMove(Vec3(500), {}));
    CHECK(at(1, 1) == kGreen);
    CHECK(at(14, 14) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "mipmaps follow a change of their image") {
    auto& picture = make<Image2D>(Format::Luminance, 2, 2);
    Mesh& mesh = squareMesh();
    Texture2D& texture = textureOf(mesh, picture);
    texture.setFiltering(Texturing::Filter::Nearest, Texturing::Filter::Nearest);
    texture.scale = Vec3(64);
    CHECK(shown(mesh) == kWhite);
    picture.set({0, 0, 2, 1}, Bytes{0, 0});
    CHECK(shown(mesh) == grey(0.5F));
}

TEST_CASE("targets narrower than a vector are filled to their last pixel") {
    for (int width = 1; width <= 5; ++width) {
        SoftwareStage stage(width, 1);
        stage.draw(stage.squareMesh(kRed));
        stage.frame->resolve(stage.surface);
        CHECK(stage.surface.pixels() == Bitmap(width, 1, kRed));
    }
}

TEST_CASE_FIXTURE(SoftwareStage, "numbers that are huge or not numbers draw nothing outside the viewport") {
    renderer.viewport = {4, 4, 8, 8};
    Mesh& mesh = squareMesh(kRed);
    Texture2D& texture = textureOf(mesh, fourColors());
    texture.setFiltering(Texturing::Filter::Linear, Texturing::Filter::Linear);
    for (const float wild : {1e30F, -1e38F, 1e-42F, INFINITY, NAN}) {
        for (int cell = 0; cell < 16; ++cell) {
            Mat4 matrix = kIdentity;
            matrix[cell / 4][cell % 4] = wild;
            texture.scale = Vec3(cell % 2 ? wild : 1);
            draw(mesh, matrix);
        }
    }
    clear();
    frame->resolve(surface);
    CHECK(std::ranges::count(surface.pixels().pixels, kPaper) == kSide * kSide - 64);
}

TEST_CASE_FIXTURE(SoftwareStage, "a copy of a frame has its depth, however many commands made it") {
    frame->throttle = Throttle(std::chrono::hours(1));
    draw(squareMesh(kRed), moved(1, 0, 1));
    Mesh& speck = squareMesh();
    speck.submeshes.resize(20'000, speck.submeshes[0]);
    draw(speck, scaleThenMove(Vec3(0), {}));
    REQUIRE(frame->isDue());
    frame->resolve(surface);

    frame = std::make_shared<Frame>(*frame);
    draw(squareMesh(kGreen));
    CHECK(at(7, 8) == kGreen);
    CHECK(at(8, 8) == kRed);
}

// The other tests show that the pixels are right to within rounding. This one pins the rounding, so that it fails with
// any compiler or processor that would give another picture. Recordings and baselines depend on these bits.
TEST_CASE("the software gives the same bits on every PC") {
    SoftwareStage stage(61, 47);
    std::minstd_rand random(2);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    const auto about = [&](float reach) { return static_cast<float>(below(2001) - 1000) / 1000 * reach; };
    const auto choose = [&]<class Enum>(Enum first, int count) { return Enum{static_cast<int>(first) + below(count)}; };

    stage.camera.setPerspective(70, 1.3F, 0.5F, 9);
    auto& light = stage.make<Light>();
    light.mode = Light::Mode::Spot;
    light.spotExponent = 3;
    stage.renderer.addLight(light, moved(1, 1, 1));
    stage.frame->throttle = Throttle(std::chrono::hours(1));
    Bytes noise(32 * 16 * 4);
    std::ranges::generate(noise, [&] { return below(256); });
    Image2D& picture = stage.image(Format::Rgba, 32, 16, noise);

    uint64_t hash = 0;
    for (int count = 0; count < 200; ++count) {
        Mesh& mesh = stage.squareMesh(random());
        Appearance& look = Stage::lookOf(mesh);
        stage.polygonsOf(mesh).culling = Polygons::Culling::None;
        stage.compositingOf(mesh).blending = choose(Compositing::Blending::Alpha, 5);
        look.compositingMode->depthOffsetFactor = about(2);
        look.fog = &stage.make<Fog>();
        look.fog->mode = choose(Fog::Mode::Exponential, 2);
        look.fog->far = 12;
        look.fog->density = 0.1F;
        look.material = count % 2 ? &stage.make<Material>() : nullptr;
        if (look.material) look.material->specular = kWhite;
        if (look.material) look.material->shininess = 9;
        for (int unit = 0; unit < count % 3; ++unit) {
            Texture2D& texture = stage.textureOf(mesh, picture, unit);
            texture.function = choose(Texturing::Function::Add, 5);
            texture.levelFilter = choose(Texturing::Filter::BaseLevel, 3);
            texture.imageFilter = choose(Texturing::Filter::Linear, 2);
            texture.wrapS = choose(Texturing::Wrap::Clamp, 2);
            texture.scale = Vec3(about(4));
        }
        const Vec3 place{about(2), about(2), about(3) - 3};
        const Vec3 axis{about(1), about(1), 1};
        if (count % 10 == 0) stage.clear();
        stage.draw(mesh, scaleThenMove(Vec3(2), place) * glm::mat4_cast(rotation(about(180), axis)));
        stage.frame->resolve(stage.surface);
        hash = midp::chainHash(hash, midp::hashPicture(stage.surface.pixels()));
    }
    CHECK(hash == 815487636450180574U);
}

}  // namespace
}  // namespace softkey::m3g
