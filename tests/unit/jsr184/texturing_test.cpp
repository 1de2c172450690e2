#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

using Function = Texturing::Function;
using Filter = Texturing::Filter;

TEST_CASE_FIXTURE(Stage, "each texture function follows the table in Texture2D") {
    // The fragment is (0.8, 0.4, 0.2, 0.6) and the blend colour (0, 1, 1).
    // Texels have the colour (0.6, 0.2, 1) or the luminance 0.6, and the alpha 0.4.
    struct Row {
        Format format;
        Function function;
        Color expected;
    };
    const Row rows[] = {
        {Format::Alpha, Function::Replace, rgba(0.8, 0.4, 0.2, 0.4)},
        {Format::Alpha, Function::Add, rgba(0.8, 0.4, 0.2, 0.24)},
        {Format::Alpha, Function::Blend, rgba(0.8, 0.4, 0.2, 0.24)},
        {Format::Luminance, Function::Replace, rgba(0.6, 0.6, 0.6, 0.6)},
        {Format::Luminance, Function::Modulate, rgba(0.48, 0.24, 0.12, 0.6)},
        {Format::LuminanceAlpha, Function::Replace, rgba(0.6, 0.6, 0.6, 0.4)},
        {Format::LuminanceAlpha, Function::Blend, rgba(0.32, 0.76, 0.68, 0.24)},
        {Format::Rgb, Function::Replace, rgba(0.6, 0.2, 1, 0.6)},
        {Format::Rgb, Function::Decal, rgba(0.6, 0.2, 1, 0.6)},
        {Format::Rgb, Function::Add, rgba(1, 0.6, 1, 0.6)},
        {Format::Rgba, Function::Replace, rgba(0.6, 0.2, 1, 0.4)},
        {Format::Rgba, Function::Modulate, rgba(0.48, 0.08, 0.2, 0.24)},
        {Format::Rgba, Function::Decal, rgba(0.72, 0.32, 0.52, 0.6)},
        {Format::Rgba, Function::Blend, rgba(0.32, 0.52, 1, 0.24)},
        {Format::Rgba, Function::Add, rgba(1, 0.6, 1, 0.24)},
    };
    bind({.hasAlpha = true});
    Mesh& mesh = squareMesh(rgba(0.8, 0.4, 0.2, 0.6));
    for (const Row& row : rows) {
        const Bytes texel = row.format == Format::Alpha ? Bytes{102}
                            : row.format < Format::Rgb  ? Bytes{153, 102}
                                                        : Bytes{153, 51, 255, 102};
        Texture2D& texture = textureOf(mesh, image(row.format, 1, 1, texel));
        texture.function = row.function;
        texture.blendColor = 0x00FFFF;
        CAPTURE(&row - rows);
        CHECK(shown(mesh) == row.expected);
    }
}

TEST_CASE_FIXTURE(Stage, "texture coordinates start at the top left") {
    Mesh& mesh = squareMesh();
    textureOf(mesh, fourColors());
    draw(mesh);
    CHECK(at(7, 7) == kRed);
    CHECK(at(8, 7) == kGreen);
    CHECK(at(7, 8) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "the second unit has its own coordinates and works on the first one's result") {
    Mesh& mesh = squareMesh();
    textureOf(mesh, fourColors()).function = Function::Replace;
    textureOf(mesh, image(Format::Luminance, 2, 1, {255, 102}), 1);
    mesh.vertices->setTexCoords(1, &bytes(2, {0, 0, 1, 0, 0, 0, 1, 0}), 1);
    draw(mesh);
    CHECK(at(12, 2) == kGreen);
    CHECK(at(2, 12) == rgba(0, 0, 0.4));
}

TEST_CASE_FIXTURE(Stage, "scale, bias and wrapping place a texture") {
    Mesh& mesh = squareMesh();
    Texture2D& texture = textureOf(mesh, fourColors());
    mesh.vertices->scalings[VertexBuffer::kTexCoord] = {2, {0.5F, 0, 0}};
    // Pixel (6, 10) is at (1.31, 1.31).
    draw(mesh);
    CHECK(at(6, 10) == kRed);
    texture.setWrapping(Texturing::Wrap::Clamp, Texturing::Wrap::Repeat);
    draw(mesh);
    CHECK(at(6, 10) == kGreen);
    texture.setWrapping(Texturing::Wrap::Repeat, Texturing::Wrap::Clamp);
    draw(mesh);
    CHECK(at(6, 10) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "a texture's transformation may turn and project") {
    Mesh& mesh = squareMesh();
    Texture2D& texture = textureOf(mesh, fourColors());
    // (s, t) becomes (1 - t, s).
    texture.orientation = rotation(90, {0, 0, 1});
    texture.translation = {1, 0, 0};
    draw(mesh);
    CHECK(at(2, 2) == kGreen);
    CHECK(at(2, 12) == kRed);

    Mat4 halving = kIdentity;
    halving[3][3] = 2;
    textureOf(mesh, fourColors()).setMatrix(halving);
    draw(mesh);
    CHECK(at(15, 15) == kRed);
}

TEST_CASE_FIXTURE(Stage, "the linear filter mixes neighbouring texels") {
    Mesh& mesh = squareMesh();
    textureOf(mesh, image(Format::Luminance, 2, 1, {0, 255})).setFiltering(Filter::BaseLevel, Filter::Linear);
    draw(mesh);
    // Texel centres are at x = 4 and 12, and the pixel's is at 6.5.
    CHECK(at(6, 8) == grey(2.5F / 8));
}

TEST_CASE_FIXTURE(Stage, "mipmaps average what a pixel covers") {
    Mesh& mesh = squareMesh();
    // Level 0 is sampled at the second texel of each four, level 1 there is 0.4, and level 2 is 0.2.
    Texture2D& texture = textureOf(mesh, image(Format::Luminance, 4, 1, {0, 204, 0, 0}));
    const auto withTexelsPerPixel = [&](float texels, Filter levels) {
        texture.scale = {texels * kSide / 4, 0, 1};
        texture.translation.x = 0.375F - texture.scale.x * 8.5F / kSide;
        texture.setFiltering(levels, Filter::Nearest);
        return shown(mesh);
    };
    CHECK(withTexelsPerPixel(2, Filter::BaseLevel) == grey(0.8F));
    CHECK(withTexelsPerPixel(2, Filter::Nearest) == grey(0.4F));
    CHECK(withTexelsPerPixel(4, Filter::Nearest) == grey(0.2F));
    CHECK(withTexelsPerPixel(std::sqrt(8.0F), Filter::Linear) == grey(0.3F));
}

TEST_CASE_FIXTURE(Stage, "textures are corrected for perspective") {
    camera.setPerspective(90, 1, 0.5F, 10);
    Mesh& mesh = squareMesh();
    // The left edge is at distance 1 and the right at 3, so the middle of the texture is seen at x = 1/2: pixel 12.
    mesh.vertices->setPositions(&shorts(3, {-1, 1, -1, -1, -1, -1, 3, 3, -3, 3, -3, -3}), 1);
    textureOf(mesh, fourColors());
    draw(mesh);
    CHECK(at(11, 2) == kRed);
    CHECK(at(12, 2) == kGreen);
}

TEST_CASE_FIXTURE(Stage, "each draw sees arrays and images as they were when it was made") {
    Mesh& mesh = squareMesh();
    auto& picture = make<Image2D>(Format::Rgb, 1, 1);
    textureOf(mesh, picture);
    VertexArray& positions = *mesh.vertices->arrays[VertexBuffer::kPosition];
    const Color colors[] = {kRed, kGreen, kBlue};
    for (int16_t i = 0; i < 3; ++i) {
        picture.set({0, 0, 1, 1}, Bytes{uint8_t(colors[i] >> 16), uint8_t(colors[i] >> 8), uint8_t(colors[i])});
        positions.set<int16_t>(0, 2, std::array<int16_t, 6>{int16_t(i - 1), 1, 0, int16_t(i - 1), -1, 0});
        positions.set<int16_t>(2, 2, std::array<int16_t, 6>{i, 1, 0, i, -1, 0});
        draw(mesh, scaleThenMove({0.5F, 1, 1}, {}));
        // The third draw comes after the first two have reached the GPU.
        if (i == 1) frame->resolve(surface);
    }
    for (int i = 0; i < 3; ++i) CHECK(at(6 + 4 * i, 8) == colors[i]);
}

}  // namespace
}  // namespace softkey::m3g
