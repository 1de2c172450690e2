#pragma once

#include <fmt/core.h>

#include "jsr184/render/renderer.h"
#include "tests/unit/jsr184/scene_kit.h"

namespace softkey::m3g {

inline constexpr Color kRed = 0xFFFF0000;
inline constexpr Color kGreen = 0xFF00FF00;
inline constexpr Color kBlue = 0xFF0000FF;
inline constexpr Color kPaper = 0xFF336699;

// Equal to a colour if each channel is within the rounding of two 8-bit steps.
struct Shade {
    Color color;

    bool operator==(Color other) const {
        return glm::all(glm::lessThan(glm::abs(unpackColor(color) - unpackColor(other)), Vec4(2.5F / 255)));
    }
};

inline doctest::String toString(const Shade& shade) {
    return fmt::format("{:08X}", shade.color).c_str();
}

inline Color rgba(float red, float green, float blue, float alpha = 1) {
    return argb(unitToByte(alpha), unitToByte(red), unitToByte(green), unitToByte(blue));
}

inline Color grey(float level) {
    return rgba(level, level, level);
}

// CTest runs these tests once for each back end. Starting OpenGL for each test would take most of their time.
inline std::shared_ptr<gfx3d::Backends> backendsUnderTest() {
    static const auto kBackends = std::make_shared<gfx3d::Backends>(
        std::getenv("SOFTKEY_TEST_OPENGL") ? gfx3d::Backend::OpenGl : gfx3d::Backend::Software);
    return kBackends;
}

// A 16x16 target of the colour kPaper, seen by a parallel camera from -1 to 1 across and from 10 to -10 in z.
struct Stage : SceneKit {
    static constexpr int kSide = 16;

    Stage() {
        camera.setParallel(2, 1, -10, 10);
        renderer.setCamera(&camera, kIdentity);
        bind({});
    }

    void bind(Frame::Format format) {
        if (format.area.empty()) format.area = surface.bounds();
        frame = std::make_shared<Frame>(backendsUnderTest(), format);
        renderer.viewport = format.area;
    }

    void draw(Node& node, const Mat4& toWorld = kIdentity) { renderer.render(*frame, node, toWorld, work); }
    void clear(const Background* background = nullptr) { renderer.clear(*frame, background, work); }

    Shade at(int x = kSide / 2, int y = kSide / 2) {
        frame->resolve(surface);
        return {surface.pixels().at(x, y)};
    }
    Shade shown(Node& node, const Mat4& toWorld = kIdentity) {
        draw(node, toWorld);
        return at();
    }

    CompositingMode& compositingOf(Mesh& mesh) { return *(lookOf(mesh).compositingMode = &make<CompositingMode>()); }
    PolygonMode& polygonsOf(Mesh& mesh) { return *(lookOf(mesh).polygonMode = &make<PolygonMode>()); }
    Texture2D& textureOf(Mesh& mesh, Image2D& picture, int unit = 0) {
        return *(lookOf(mesh).textures[unit] = &make<Texture2D>(picture));
    }

    Camera& camera = make<Camera>();
    Renderer renderer;
    midp::Surface surface{kSide, kSide, kPaper};
    std::shared_ptr<Frame> frame;
};

}  // namespace softkey::m3g
