#include "gfx3d/software/fill.h"

#include "gfx3d/software/blending.h"
#include "gfx3d/software/sampling.h"
#include "gfx3d/software/shading.h"

namespace softkey::gfx3d {
namespace {

// Few enough to stay in the processor's nearest cache from one stage to the next.
constexpr size_t kGroupsPerBatch = 64;

Gradient depthOf(const Triangle& triangle, const Compositing& compositing) {
    float offset = compositing.depthOffsetUnits * kDepthStepsPerOffsetUnit;
    if (compositing.depthOffsetFactor != 0) {
        const Vec2 slopes = glm::abs(triangle.slopesOf([](const Vertex& corner) { return corner.point.depth; }));
        offset += std::max(slopes.x, slopes.y) * compositing.depthOffsetFactor;
    }
    return triangle.gradientOf([=](const Vertex& corner) { return corner.point.depth + offset; });
}

[[gnu::noinline]] void runStages(Fragments fragments, const Triangle& triangle, const std::array<Vec4, 3>& colors,
                                 const DrawCommand& draw, const Target& target) {
    interpolateColor(fragments, colors);
    for (int unit = 0; unit < kTextureUnits; ++unit) {
        const auto& texture = draw.textures[unit];
        if (!texture) continue;
        sampleTexture(fragments, triangle, *texture, unit);
        applyTextureFunction(fragments, *texture);
    }
    if (draw.compositing.alphaThreshold > 0) testAlpha(fragments, draw.compositing.alphaThreshold);
    if (draw.fog) applyFog(fragments, triangle, *draw.fog);
    writeFragments(fragments, draw.compositing, target);
}

}  // namespace

SOFTKEY_HOT_LOOP void fillTriangle(const Triangle& triangle, const std::array<Vec4, 3>& colors, const DrawCommand& draw,
                                   const Target& target) {
    const Gradient depth = depthOf(triangle, draw.compositing);
    const Gradient inverseW = triangle.gradientOf([](const Vertex& corner) { return corner.point.inverseW; });
    const Vec2 cornerInverseW(triangle.corners()[1]->point.inverseW, triangle.corners()[2]->point.inverseW);
    const Vec2 perColumn = triangle.weightsPerColumn();
    const bool testsDepth = draw.compositing.testsDepth;

    std::array<FragmentGroup, kGroupsPerBatch> batch;
    auto next = batch.begin();
    triangle.forEachSpan(draw.scissor, [&](int y, int left, int right) {
        const Vec2 start = triangle.screenWeightsAt(left, y);
        const Floats length = spread(static_cast<float>(right - left));
        Pixel* const pixels = target.pixelRow(y);
        float* const depths = target.depthRow(y);
        Floats columns{0, 1, 2, 3};
        for (int x = left; x < right; x += kLanes, columns += kLanes) {
            const Weights onScreen{start[0] + columns * perColumn[0], start[1] + columns * perColumn[1]};
            const Floats z = depth.at(onScreen);
            Ints alive = columns < length;
            // Depth is tested first, so that what is hidden costs no more.
            if (testsDepth) alive &= z <= loadLanes<Floats>(depths + x);
            if (!anyOf(alive)) continue;

            next->alive = alive;
            next->depth = z;
            const Floats w = next->w = 1 / inverseW.at(onScreen);
            next->weights = {onScreen.second * cornerInverseW[0] * w, onScreen.third * cornerInverseW[1] * w};
            next->pixels = pixels + x;
            next->depths = depths + x;
            if (++next != batch.end()) continue;
            runStages(batch, triangle, colors, draw, target);
            next = batch.begin();
        }
    });
    if (next != batch.begin()) runStages({batch.begin(), next}, triangle, colors, draw, target);
}

}  // namespace softkey::gfx3d
