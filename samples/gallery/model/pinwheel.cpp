// Writes pinwheel.m3g, and the picture that it refers to, into the folder given.

#include <cstdio>

#include "base/os/files.h"
#include "jsr184/file/writer.h"
#include "jsr184/scene/animation.h"
#include "jsr184/scene/mesh.h"
#include "jsr184/scene/world.h"
#include "midp/codecs/image_codec.h"

namespace softkey::m3g {
namespace {

constexpr int32_t kWheelId = 7;
constexpr int kBlades = 6;
constexpr int32_t kTurnMillis = 3200;

Bitmap stripes() {
    Bitmap bitmap(2, 8);
    for (int y = 0; y < bitmap.height; ++y) std::fill_n(bitmap.row(y), bitmap.width, y % 2 ? 0xFFE03030 : kWhite);
    return bitmap;
}

Mesh& makeBlade(Heap& heap, Image2D& picture) {
    auto& positions = heap.make<VertexArray>(3, 3, 1);
    positions.set<int8_t>(0, 3, std::array<int8_t, 9>{0, 0, 2, 6, 8, -2, 0, 10, 0});
    auto& coordinates = heap.make<VertexArray>(3, 2, 1);
    coordinates.set<int8_t>(0, 3, std::array<int8_t, 6>{0, 0, 1, 1, 0, 1});
    auto& vertices = heap.make<VertexBuffer>();
    vertices.setPositions(&positions, 0.1F);
    vertices.setTexCoords(0, &coordinates, 1);
    auto& look = heap.make<Appearance>();
    look.textures[0] = &heap.make<Texture2D>(picture);
    look.polygonMode = &heap.make<PolygonMode>();
    look.polygonMode->setCulling(Polygons::Culling::None);
    return heap.make<Mesh>(vertices, std::vector<Submesh>{{&heap.make<TriangleStripArray>(0, std::array{3}), &look}});
}

AnimationTrack& makeSpin(Heap& heap) {
    auto& keyframes = heap.make<KeyframeSequence>(3, 4, KeyframeSequence::Interpolation::Slerp);
    for (int i = 0; i < 3; ++i) {
        const Quat turn = rotation(180.0F * i, {0, 0, 1});
        keyframes.setKeyframe(i, kTurnMillis * i / 2, std::array{turn.x, turn.y, turn.z, turn.w});
    }
    keyframes.setDuration(kTurnMillis);
    keyframes.setRepeat(KeyframeSequence::Repeat::Loop);
    auto& track = heap.make<AnimationTrack>(keyframes, Property::Orientation);
    track.controller = &heap.make<AnimationController>();
    return track;
}

void writePinwheel(const std::string& folder) {
    Heap heap;
    auto& picture = heap.make<Image2D>(Image2D::Format::Rgb, stripes(), false);
    auto& wheel = heap.make<Group>();
    wheel.userId = kWheelId;
    wheel.userParameters[1] = {kBlades};
    wheel.addTrack(makeSpin(heap));
    Mesh& blade = makeBlade(heap, picture);
    for (int i = 0; i < kBlades; ++i) {
        Work work;
        auto& copy = static_cast<Node&>(blade.duplicate(heap, work));
        copy.orientation = rotation(360.0F * i / kBlades, {0, 0, 1});
        wheel.addChild(copy);
    }

    auto& world = heap.make<World>();
    world.addChild(wheel);
    world.addChild(*(world.activeCamera = &heap.make<Camera>()));
    world.activeCamera->setPerspective(40, 1, 1, 10);
    world.activeCamera->translation.z = 3.2F;
    world.background = &heap.make<Background>();
    world.background->color = 0xFF3070B0;

    const WriteOptions options{.author = "Softkey", .externals = {{&picture, "stripes.png"}}};
    prepareToWrite(folder + "/stripes.png");
    softkey::writeFile(folder + "/stripes.png", asText(midp::encodePng(stripes())));
    softkey::writeFile(folder + "/pinwheel.m3g", asText(writeFile({&world}, options)));
}

}  // namespace
}  // namespace softkey::m3g

int main(int count, char** arguments) {
    if (count != 2) {
        std::fputs("usage: gallery_model FOLDER\n", stderr);
        return 2;
    }
    softkey::m3g::writePinwheel(arguments[1]);
}
