#include <doctest/doctest.h>

#include <filesystem>

#include "gfx3d/gpu.h"
#include "host/core/session/pictures.h"
#include "host/core/session/rewind.h"
#include "midp/graphics/surface.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

using namespace std::chrono_literals;

host::SessionSetup setUpGallery() {
    const std::filesystem::path jar = std::filesystem::path(SOFTKEY_PROGRAM).parent_path() / "samples/gallery.jad";
    return {.phones = {{host::openGame(jar)}}, .console = host::Console()};
}

// The gallery's first page, drawn this finely.
Bitmap galleryAt(const host::PictureQuality& quality) {
    host::Session session(setUpGallery());
    session.runUntil(1s);
    session.phone(1).setQuality(quality);
    session.runUntil(1100ms);
    return session.phone(1).picture().scaledPicture();
}

Bitmap halved(const Bitmap& picture) {
    Bitmap half(picture.width / 2, picture.height / 2, kOpaque);
    for (int at = 0; at < std::ssize(half.pixels); ++at) {
        for (const int shift : {0, 8, 16}) {
            Pixel sum = 2;
            for (int part = 0; part < 4; ++part)
                sum += picture.at(at % half.width * 2 + part % 2, at / half.width * 2 + part / 2) >> shift & 0xFF;
            half.pixels[at] |= sum / 4 << shift;
        }
    }
    return half;
}

TEST_CASE("a game sees nothing of changes to its picture's quality, nor of rewinds across them") {
    host::Session plain(setUpGallery());
    plain.runUntil(1s);
    host::Session session(setUpGallery());
    host::Phone& phone = session.phone(1);
    host::Rewind rewind;
    const auto play = [&](Time end) {
        for (; session.now() < end; session.step()) rewind.follow(session);
    };
    play(300ms);
    phone.setQuality({3, {true, true}});
    play(600ms);
    CHECK(phone.picture().scale() == 3);
    phone.setQuality({2, {true, false}});
    REQUIRE(rewind.goBackTo(session, 500ms));
    CHECK_FALSE(phone.picture().layer());
    play(1s);
    CHECK(phone.frames().framesHash == plain.phone(1).frames().framesHash);
    REQUIRE(phone.picture().layer());
    CHECK(phone.picture().layer()->width == 2 * phone.picture().width());
}

// A row of 16 pixels over black, covered by a texture of two texels.
Bitmap stretched(Pixel left, Pixel right, gfx3d::Compositing::Blending blending, bool filters) {
    using gfx3d::Vec4;
    const auto values = [](std::vector<Vec4> corners) {
        return gfx3d::Attribute{.computed = std::make_shared<const std::vector<Vec4>>(std::move(corners))};
    };
    Bitmap texels(2, 1, left);
    texels.at(1, 0) = right;
    const Rect area{0, 0, 16, 1};
    gfx3d::DrawCommand draw{area, area, {0, 1}, Shared(gfx3d::TriangleIndices{0, 1, 2}), 0, 3, 0, 2};
    draw.toEye = draw.toClip = gfx3d::Mat4(1);
    draw.attributes[gfx3d::Attribute::kPosition] = values({{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}});
    draw.attributes[gfx3d::Attribute::kTexCoord] = values({{0, 0, 0, 1}, {2, 0, 0, 1}, {0, 0, 0, 1}});
    draw.polygons.culling = gfx3d::Polygons::Culling::None;
    draw.compositing = {.blending = blending, .testsDepth = false};
    draw.textures[0] = {Shared(texels), true, true, {.wrapS = gfx3d::Texturing::Wrap::Clamp}, gfx3d::Mat4(1)};
    const gfx3d::Command command = draw;
    Bitmap row(16, 1, kBlack);
    gfx3d::Gpu::shared()->run({{}, {&command, 1}, area, false, {{&row, 1, {.filtersTextures = filters}}}}, 0);
    return row;
}

TEST_SUITE("opengl") {
    TEST_CASE("a filtered texture is interpolated, and the colour of its clear texels never shows") {
        using enum gfx3d::Compositing::Blending;
        const std::shared_ptr<gfx3d::Gpu> keptRunning = gfx3d::Gpu::shared();
        CHECK(stretched(kBlack, kWhite, Replace, false).at(7, 0) == kBlack);
        const Bitmap ramp = stretched(kBlack, kWhite, Replace, true);
        const Bitmap cutOut = stretched(0x00FF00FF, 0xFF00FF00, Alpha, true);
        // The texels' centres are at 4 and 12. Some drivers' anisotropic filter is a little wider than a linear one.
        for (int x = 4; x < 12; ++x) {
            const auto level = static_cast<uint32_t>(255 * (x + 0.5 - 4) / 8);
            CHECK(host::colourDistance(ramp.at(x, 0), grey(level)) <= 20);
            CHECK(host::colourDistance(cutOut.at(x, 0), argb(255, 0, level, 0)) <= 20);
            CHECK((cutOut.at(x, 0) & 0xFF00FF) == 0);
        }
    }

    TEST_CASE("antialiased 3D is the mean of the picture at twice the scale") {
        const Bitmap wanted = halved(galleryAt({4}));
        const Bitmap jagged = galleryAt({2});
        const Bitmap smooth = galleryAt({2, {.antialiases = true}});
        // Text is drawn anew at each scale, so only what antialiasing changes is compared.
        int changed = 0;
        int right = 0;
        for (size_t at = 0; at < wanted.pixels.size(); ++at) {
            if (smooth.pixels[at] == jagged.pixels[at]) continue;
            ++changed;
            right += host::colourDistance(smooth.pixels[at], wanted.pixels[at]) <= 2;
        }
        CHECK(changed > 1000);
        CHECK(right > changed * 0.99);
    }
}

}  // namespace
}  // namespace softkey::contract
