#include "oem/micro3d/render/batches.h"

#include <numeric>

namespace softkey::micro3d {
namespace {

using gfx3d::Attribute;
using gfx3d::DrawCommand;

// Three vertices for each must fit 16-bit indices.
constexpr size_t kTrianglesPerArray = UINT16_MAX / 3;
// A polygon often has one whole coordinate all over, and rounding must not take it to the texel before.
constexpr float kTexelBias = 1.0F / 128;
constexpr float kHalfAlpha = 128;

Mat4 scaledThenMoved(Vec2 scale, Vec2 offset) {
    return {Vec4(scale.x, 0, 0, 0), Vec4(0, scale.y, 0, 0), Vec4(0, 0, 1, 0), Vec4(offset, 0, 1)};
}

Vec2 paddedSizeOf(const Texture& texture) {
    return {texture.opaque->width, texture.opaque->height};
}

DrawCommand::Texture asSurfaceTexture(const Texture& texture, bool usesColorKey) {
    const Vec2 size = paddedSizeOf(texture);
    const Mat4 matrix = scaledThenMoved(1.0F / size, kTexelBias / size);
    return {usesColorKey ? texture.keyed : texture.opaque, true, usesColorKey, {}, matrix};
}

// A map is taken to be 64 texels across whatever its size is, so a smaller one repeats.
DrawCommand::Texture asSphereMap(const Texture& texture) {
    constexpr float kMiddle = 32 + kTexelBias;
    constexpr float kRadius = 32 - 2 * kTexelBias;
    const Vec2 size = paddedSizeOf(texture);
    const Mat4 matrix = scaledThenMoved(kRadius / size, kMiddle / size);
    return {texture.opaque, true, false, {.function = gfx3d::Texturing::Function::Add}, matrix};
}

gfx3d::Compositing compositingOf(const Material& material) {
    using Blending = gfx3d::Compositing::Blending;
    constexpr Blending kBlendings[] = {Blending::Replace, Blending::Alpha, Blending::AlphaAdd, Blending::Subtract};
    return {.blending = kBlendings[static_cast<int>(material.blend)],
            .alphaThreshold = material.usesColorKey ? 0.25F : 0,
            .testsDepth = false,
            .writesDepth = false};
}

Rect around(const Rect& a, const Rect& b) {
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

// Triangles that share one set of vertex arrays.
class Batches {
public:
    explicit Batches(size_t triangleCount) {
        for (std::vector<Vec4>* values : {&positions_, &colors_, &texels_, &normals_})
            values->reserve(3 * triangleCount);
    }

    void add(const Triangle& triangle, const Rect& bounds, Work& work) {
        if (runs_.empty() || runs_.back().material != triangle.material) {
            work.spend(Work::kPerBatch);
            runs_.push_back({triangle.material, bounds, static_cast<int32_t>(positions_.size())});
        }
        Run& run = runs_.back();
        run.bounds = around(run.bounds, bounds);
        run.count += 3;
        const Vec3 color(triangle.color >> 16 & 0xFF, triangle.color >> 8 & 0xFF, triangle.color & 0xFF);
        const float alpha = triangle.material.blend == Blend::Half ? kHalfAlpha : 255;
        for (const Corner& corner : triangle.corners) {
            positions_.emplace_back(corner.position.x, corner.position.y, 0, 1);
            colors_.emplace_back(color * corner.shade, alpha);
            texels_.emplace_back(corner.texel, 0, 1);
            normals_.emplace_back(corner.normal, 0, 1);
        }
    }

    void moveTo(gfx3d::DrawQueue& queue) {
        DrawCommand draw{.viewport = {0, 0, queue.format().area.width, queue.format().area.height},
                         .depthRange = {0, 1},
                         .toEye = Mat4(1),
                         .polygons = {.culling = gfx3d::Polygons::Culling::None}};
        // Every w is 1, so that all is interpolated in a straight line across the screen, as on a handset.
        draw.toClip = scaledThenMoved(Vec2(2, -2) / Vec2(draw.viewport.width, draw.viewport.height), {-1, 1});
        gfx3d::TriangleIndices& indices = draw.triangles.edit();
        indices.resize(positions_.size());
        std::iota(indices.begin(), indices.end(), 0);
        const auto share = [](std::vector<Vec4>& values) {
            return Attribute{.computed = std::make_shared<const std::vector<Vec4>>(std::move(values))};
        };
        draw.attributes[Attribute::kPosition] = share(positions_);
        draw.attributes[Attribute::kColor] = share(colors_);
        const Attribute texels = share(texels_);
        const Attribute normals = share(normals_);
        for (const Run& run : runs_) queue.add(commandFor(run, draw, texels, normals));
    }

private:
    struct Run {
        Material material;
        // OpenGL copies this much of the layer in and out, so it is worth keeping small.
        Rect bounds;
        int32_t first;
        int32_t count = 0;
    };

    static DrawCommand commandFor(const Run& run, DrawCommand draw, const Attribute& texels, const Attribute& normals) {
        draw.scissor = run.bounds;
        draw.firstIndex = draw.lowestIndex = run.first;
        draw.indexCount = run.count;
        draw.highestIndex = run.first + run.count - 1;
        draw.compositing = compositingOf(run.material);
        if (run.material.texture) {
            draw.textures[0] = asSurfaceTexture(*run.material.texture, run.material.usesColorKey);
            draw.attributes[Attribute::kTexCoord] = texels;
        }
        if (run.material.sphereMap) {
            draw.textures[1] = asSphereMap(*run.material.sphereMap);
            draw.attributes[Attribute::kTexCoord + 1] = normals;
        }
        return draw;
    }

    std::vector<Vec4> positions_;
    std::vector<Vec4> colors_;
    std::vector<Vec4> texels_;
    std::vector<Vec4> normals_;
    std::vector<Run> runs_;
};

bool hasLostATexture(const Material& material) {
    const auto isLost = [](const Texture* texture) { return texture && texture->isDisposed(); };
    return isLost(material.texture) || isLost(material.sphereMap);
}

}  // namespace

void addBatches(gfx3d::DrawQueue& queue, std::span<const Triangle* const> triangles, const Rect& clip, Work& work) {
    for (size_t first = 0; first < triangles.size(); first += kTrianglesPerArray) {
        const auto part = triangles.subspan(first, std::min(kTrianglesPerArray, triangles.size() - first));
        Batches batches(part.size());
        for (const Triangle* triangle : part) {
            const Rect bounds = triangle->boundsWithin(clip);
            if (bounds.empty() || hasLostATexture(triangle->material)) continue;
            // A sliver has few pixels, but each of its rows is work.
            const float pixels = std::min(std::abs(triangle->signedArea()), static_cast<float>(bounds.area()));
            work.spend(Work::kPerPixel, static_cast<uint64_t>(pixels) + 2 * bounds.height);
            batches.add(*triangle, bounds, work);
        }
        batches.moveTo(queue);
    }
}

}  // namespace softkey::micro3d
