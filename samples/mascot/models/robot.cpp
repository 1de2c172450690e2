// Writes the sample's model, actions and textures.
//     mascot_models FOLDER

#include <cstdio>

#include "base/os/files.h"
#include "samples/mascot/models/writers.h"

namespace softkey::mascot {
namespace {

using glm::vec2;
using glm::vec3;
using micro3d::kOne;
using Polygon = micro3d::Model::Polygon;

enum BoneIndex { kBody, kHead, kLeftArm, kRightArm, kLeftLeg, kRightLeg, kBoneCount };
enum Pattern { kAlways, kEyesOpen, kEyesShut, kPatternCount };

// The texture has a cell for each face, and one for a spark.
constexpr int kCell = 32;
constexpr int kSparkCell = 2;

class Robot {
public:
    Robot() {
        model.textureCount = 1;
        model.patternCount = kPatternCount;
        addBone(-1, {0, 520, 0});
        addBall({0, 0, 0}, {210, 240, 170}, 0xE06030);
        addBone(kBody, {0, 240, 0});
        addBall({0, 130, 0}, {190, 150, 150}, 0x90A8C0);
        addBall({0, 320, 0}, {35, 45, 35}, 0xF0D040);
        addFace(kEyesOpen, 0);
        addFace(kEyesShut, 1);
        for (const float side : {1, -1}) {
            addBone(kBody, {side * 260, 130, 0});
            addBall({0, -130, 0}, {55, 170, 55}, 0x4080D0);
        }
        for (const float side : {1, -1}) {
            addBone(kBody, {side * 100, -200, 0});
            addBall({0, -150, 0}, {70, 170, 75}, 0x4080D0);
        }
    }

    micro3d::Model model;

private:
    void addBone(int16_t parent, const vec3& place) {
        model.bones.push_back({0, parent});
        model.bones.back().rest[3] = {place, 1};
    }

    uint16_t addVertex(const vec3& position, const vec3& normal) {
        model.positions.push_back(position);
        model.normals.push_back(micro3d::unitOf(normal));
        ++model.bones.back().vertexCount;
        return model.positions.size() - 1;
    }

    void addBall(const vec3& centre, const vec3& radii, Pixel color) {
        constexpr int kRings = 8;
        constexpr int kSegments = 12;
        const size_t first = model.positions.size();
        for (int ring = 0; ring <= kRings; ++ring) {
            const vec2 down = micro3d::directionAt(kOne / 2.0 * ring / kRings);
            for (int segment = 0; segment < kSegments; ++segment) {
                const vec2 round = micro3d::directionAt(double{kOne} * segment / kSegments);
                const vec3 outwards(round.y * down.y, down.x, round.x * down.y);
                addVertex(centre + outwards * radii, outwards / radii);
            }
        }
        const auto at = [&](int ring, int segment) -> uint16_t {
            return first + ring * kSegments + segment % kSegments;
        };
        for (int ring = 0; ring < kRings; ++ring) {
            for (int i = 0; i < kSegments; ++i) {
                model.polygons.push_back(
                    {.flags = Polygon::kLit | Polygon::kSphereMapped,
                     .cornerCount = 4,
                     .color = color,
                     .vertices = {at(ring, i), at(ring, i + 1), at(ring + 1, i), at(ring + 1, i + 1)}});
            }
        }
    }

    void addFace(Pattern pattern, int cell) {
        Polygon face{Polygon::kColorKey | Polygon::kSortByNearest, 4, static_cast<uint8_t>(pattern), 0};
        for (int i = 0; i < 4; ++i) {
            const glm::ivec2 corner(i % 2, i / 2);
            face.vertices[i] = addVertex({corner.x * 220 - 110, 220 - corner.y * 180, 155}, {0, 0, 1});
            face.texels[i] = (corner + glm::ivec2(cell, 0)) * kCell;
        }
        model.polygons.push_back(face);
    }
};

micro3d::Action stillAction(uint16_t frameCount) {
    const micro3d::Motion still{.translation = {{{0, vec3(0)}}},
                                .scale = {{{0, vec3(kOne)}}},
                                .direction = {{{0, {0, 0, kOne}}}},
                                .roll = {{{0, vec3(0)}}}};
    return {frameCount, {kBoneCount, still}, {{0, 1 << kEyesOpen}, {14, 1 << kEyesShut}, {17, 1 << kEyesOpen}}};
}

micro3d::Track thereAndBack(const vec3& start, const vec3& middle) {
    return {{{0, start}, {10, middle}, {20, start}}};
}

micro3d::Action walk() {
    micro3d::Action action = stillAction(20);
    const vec3 forwards(0, 2200, 3400);
    const vec3 backwards(0, -2200, 3400);
    for (const int bone : {kLeftArm, kRightLeg}) action.motions[bone].direction = thereAndBack(forwards, backwards);
    for (const int bone : {kRightArm, kLeftLeg}) action.motions[bone].direction = thereAndBack(backwards, forwards);
    action.motions[kHead].roll = thereAndBack({-80, 0, 0}, {80, 0, 0});
    return action;
}

micro3d::Action jump() {
    micro3d::Action action = stillAction(20);
    action.motions[kBody].translation = thereAndBack({0, -70, 0}, {0, 200, 0});
    action.motions[kBody].scale = thereAndBack({4500, 3500, 4500}, {3900, 4400, 3900});
    action.motions[kLeftArm].roll = thereAndBack({100, 0, 0}, {1600, 0, 0});
    action.motions[kRightArm].roll = thereAndBack({-100, 0, 0}, {-1600, 0, 0});
    return action;
}

// From 255 in the middle to 0 at the radius and beyond.
uint32_t glowAt(vec2 point, vec2 centre, float radius) {
    const float nearness = std::max(0.0F, 1 - glm::distance(point, centre) / radius);
    return static_cast<uint32_t>(nearness * nearness * 63) * 4;
}

Bitmap robotTexture() {
    constexpr Pixel kInk = 0xFF102030;
    Bitmap picture(4 * kCell, kCell, kBlack);
    for (int y = 0; y < kCell; ++y) {
        for (int x = 0; x < kCell; ++x) {
            const vec2 fromEye(std::abs(2 * x - 31) / 2 - 7, y - 11);
            const bool isMouth = y > 21 && std::abs(glm::distance(vec2(x, y), {15.5F, 14}) - 11) < 1;
            if (glm::length(fromEye) < 5.5F) picture.at(x, y) = glm::length(fromEye) < 3 ? kInk : kWhite;
            if (std::abs(fromEye.y) < 2 && std::abs(fromEye.x) < 5) picture.at(kCell + x, y) = kInk;
            if (isMouth) picture.at(x, y) = picture.at(kCell + x, y) = kInk;
            const uint32_t glow = glowAt({x, y}, vec2(15.5F), 16);
            picture.at(kSparkCell * kCell + x, y) = argb(255, glow, glow, glow / 2);
        }
    }
    return picture;
}

Bitmap shine() {
    Bitmap picture(64, 64);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) picture.at(x, y) = grey(glowAt({x, y}, {22, 20}, 22));
    }
    return picture;
}

void writeAll(const std::string& folder) {
    prepareToWrite(folder + "/robot.bmp");
    writeFile(folder + "/robot.bmp", asText(bmpOf(robotTexture())));
    writeFile(folder + "/shine.bmp", asText(bmpOf(shine())));
    writeFile(folder + "/robot.mtra", asText(mtraOf({walk(), jump()})));
    writeFile(folder + "/robot.mbac", asText(mbacOf(Robot().model)));
}

}  // namespace
}  // namespace softkey::mascot

int main(int count, char** arguments) {
    if (count != 2) {
        std::fputs("usage: mascot_models FOLDER\n", stderr);
        return 2;
    }
    softkey::mascot::writeAll(arguments[1]);
}
