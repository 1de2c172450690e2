#include "gfx3d/software/fill.h"

#include "gfx3d/software/blending.h"
#include "gfx3d/software/sampling.h"
#include "gfx3d/software/shading.h"

namespace softkey::gfx3d {
namespace {

// Few enough to stay in the processor's nearest cache from one stage to the next.
constexpr size_t kGroupsPerBatch = 64;

Gradient depthOf(const Triangle& triangle, const Compositing& compositing) {
    const auto& [a, b, c] = triangle.corners();
    float offset = compositing.depthOffsetUnits * kDepthStepsPerOffsetUnit;
    if (compositing.depthOffsetFactor != 0) {
        const Vec2 rises = Vec2(b->point.depth, c->point.depth) - a->point.depth;
        const float slope = std::max(std::abs(glm::dot(rises, triangle.weightsPerColumn())),
                                     std::abs(glm::dot(rises, triangle.weightsPerRow())));
        offset += slope * compositing.depthOffsetFactor;
    }
    return triangle.gradientOf([=](const Vertex& corner) { return corner.point.depth + offset; });
}

void runStages(Fragments fragments, const Triangle& triangle, const std::array<Vec4, 3>& colors,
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

void fillTriangle(const Triangle& triangle, const std::array<Vec4, 3>& colors, const DrawCommand& draw,
                  const Target& target) {
    const Gradient depth = depthOf(triangle, draw.compositing);
    const bool testsDepth = draw.compositing.testsDepth;
    std::array<FragmentGroup, kGroupsPerBatch> batch;
    size_t count = 0;
    triangle.forEachSpan(draw.scissor, [&](int y, int left, int right) {
        const Vec2 start = triangle.screenWeightsAt(left, y);
        Pixel* const pixels = target.pixelRow(y);
        int32_t* const depths = target.depthRow(y);
        for (int x = left; x < right; x += kLanes) {
            FragmentGroup& group = batch[count];
            const Ints columns = kLaneNumbers + (x - left);
            const Weights onScreen = triangle.screenWeightsBeside(start, toFloats(columns));
            group.alive = columns < right - left;
            group.depth = truncated(clamped(depth.at(onScreen), 0, kFarthestDepth));
            // Depth is tested first, so that what is hidden costs no more.
            if (testsDepth) group.alive &= group.depth <= loadLanes<Ints>(depths + x);
            if (!anyOf(group.alive)) continue;
            group.weights = triangle.withPerspective(onScreen);
            group.screenWeights = {onScreen.second[0], onScreen.third[0]};
            group.pixels = pixels + x;
            group.depths = depths + x;
            if (++count < batch.size()) continue;
            runStages(batch, triangle, colors, draw, target);
            count = 0;
        }
    });
    if (count > 0) runStages(Fragments(batch).first(count), triangle, colors, draw, target);
}

}  // namespace softkey::gfx3d
