#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "oem/micro3d/render/renderer.h"

namespace softkey::micro3d {

using List = std::vector<int32_t>;

// The API's constants, from its Javadoc.
enum : int32_t {
    kVersion = static_cast<int32_t>(0xFE000001),
    kEnd = static_cast<int32_t>(0x80000000),
    kNop = kEnd | 0x01 << 24,
    kFlush = kEnd | 0x02 << 24,
    kAttribute = kEnd | 0x03 << 24,
    kClip = kEnd | 0x04 << 24,
    kCenter = kEnd | 0x05 << 24,
    kTextureIndex = kEnd | 0x06 << 24,
    kAffineIndex = kEnd | 0x07 << 24,
    kParallelScale = kEnd | 0x10 << 24,
    kParallelSize = kEnd | 0x11 << 24,
    kPerspectiveFov = kEnd | 0x12 << 24,
    kPerspectiveWh = kEnd | 0x13 << 24,
    kAmbient = kEnd | 0x20 << 24,
    kDirectional = kEnd | 0x21 << 24,
    kThreshold = kEnd | 0x2F << 24,
    kEnvLight = 1,
    kEnvSphere = 2,
    kEnvToon = 4,
    kEnvBlend = 8,
    // Each of these has a count of one.
    kPoint = 0x01010000,
    kLine = 0x02010000,
    kTriangle = 0x03010000,
    kQuad = 0x04010000,
    kSprite = 0x05010000,
    kOneMore = 0x10000,
    kLit = 0x01,
    kSphere = 0x02,
    kKeyed = 0x10,
    kHalf = 0x20,
    kAdd = 0x40,
    kSub = 0x60,
    kFaceNormals = 0x200,
    kVertexNormals = 0x300,
    kOneColor = 0x400,
    kFaceColors = 0x800,
    kOneSpriteSet = 0x1000,
    kSpriteSets = 0x2000,
    kTextured = 0x3000,
};

inline constexpr int32_t kRed = 0xFF0000;
inline constexpr int32_t kGreen = 0x00FF00;
inline constexpr int32_t kBlue = 0x0000FF;
inline constexpr int32_t kYellow = 0xFFFF00;
inline constexpr int32_t kPaper = 0x406080;

inline List operator+(List a, const List& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

inline List corners(int left, int top, int right, int bottom, int z = 0) {
    return {left, top, z, right, top, z, right, bottom, z, left, bottom, z};
}

inline List colored(const List& quad, int32_t color, int32_t attributes = 0) {
    return List{kQuad | kOneColor | attributes} + quad + List{color};
}

// Equal to an opaque colour if no channel is more than one step away.
struct Nearly {
    Pixel pixel;

    bool operator==(int32_t color) const {
        const Vec4 difference = gfx3d::unpackColor(pixel) - gfx3d::unpackColor(kOpaque | color);
        return glm::all(glm::lessThan(glm::abs(difference), Vec4(1.5F / 255)));
    }
};

inline doctest::String toString(const Nearly& color) {
    return fmt::format("{:08X}", color.pixel).c_str();
}

inline doctest::String textOf(const Rect& rect) {
    return fmt::format("{},{} {}x{}", rect.x, rect.y, rect.width, rect.height).c_str();
}

// CTest runs these tests once for each back end.
inline gfx3d::Backends& backendsUnderTest() {
    static const auto kBackends = std::make_shared<gfx3d::Backends>(
        std::getenv("SOFTKEY_TEST_OPENGL") ? gfx3d::Backend::OpenGl : gfx3d::Backend::Software);
    return *kBackends;
}

inline Texture textureOf(int width, const List& colors) {
    Bitmap picture(width, static_cast<int>(colors.size()) / width);
    std::ranges::transform(colors, picture.pixels.begin(), [](Pixel color) { return color | kOpaque; });
    // The first texel stands for index 0.
    picture.pixels[0] &= gfx3d::kRgbMask;
    return Texture(picture);
}

// A 32x16 target of the colour kPaper. Until a command says otherwise, a unit is a pixel from the top left.
struct Stage {
    Stage() { renderer.settings.projection.scale = Vec2(1); }

    void run(const List& commands) { renderer.run(List{kVersion} + commands); }
    void wipe() { surface = midp::Surface(32, 16, kOpaque | kPaper); }
    void show(const List& commands) {
        wipe();
        run(commands + List{kFlush});
    }
    Nearly at(int x = 4, int y = 4) const { return {surface.pixels().at(x, y)}; }
    Nearly shown(const List& commands) {
        show(commands);
        return at();
    }

    int paintedCount() const { return 32 * 16 - std::ranges::count(surface.pixels().pixels, kOpaque | kPaper); }
    // The rectangle around all that has been drawn.
    doctest::String painted() const {
        Point low{32, 16};
        Point high;
        for (Coordinate y = 0; y < 16; ++y) {
            for (Coordinate x = 0; x < 32; ++x) {
                if (surface.pixels().at(x, y) == (kOpaque | kPaper)) continue;
                low = {std::min(low.x, x), std::min(low.y, y)};
                high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
            }
        }
        return high.x == 0 ? "nothing" : textOf({low.x, low.y, high.x - low.x, high.y - low.y});
    }
    doctest::String paintedBy(const List& commands) {
        show(commands);
        return painted();
    }

    midp::Surface surface{32, 16, kOpaque | kPaper};
    Frame frame{surface, {}, surface.bounds()};
    Work work;
    Renderer renderer{frame, surface, backendsUnderTest(), work};
    const List whole = corners(0, 0, 32, 16);
    Texture chequer = textureOf(2, {kRed, kGreen, kBlue, kYellow});
};

}  // namespace softkey::micro3d
