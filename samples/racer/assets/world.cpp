#include "jsr184/scene/appearance.h"
#include "jsr184/scene/background.h"
#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

namespace softkey::racer {
namespace {

// Seen from inside, with `column` going round to the right. The radius is 100 at the horizon.
Vec3 onHorizon(float turns, float radius, float height) {
    return {-radius * sine(turns * kTurn), height, radius * cosine(turns * kTurn)};
}

Shape skyDome() {
    constexpr int kColumns = 16;
    const auto vertex = [](int column, int row) {
        const float height = float(row) / 4;
        // Short of the texture's edges, where filtering would wrap.
        const Vec2 texel(3.0F * float(column) / kColumns, 0.99F - 0.98F * height);
        return Vertex{onHorizon(float(column) / kColumns, 100 - 40 * height * height, 70 * height), kWhite, texel};
    };
    Shape dome;
    dome.sheet(kColumns, 4, vertex, false);
    return dome;
}

// Each peak has a sunny and a shaded face, and rises out of the haze.
Shape mountains() {
    constexpr int kPeaks = 44;
    Shape range;
    for (int i = 0; i < kPeaks; ++i) {
        const bool distant = i < kPeaks / 2;
        const float turns = (float(i) * 2 + hashed(i, 51) * 1.4F) / kPeaks;
        const float height = distant ? 14 + 10 * hashed(i, 52) : 8 + 6 * hashed(i, 52);
        const Vec3 top = onHorizon(turns, 90, height);
        const Vec3 ridge = onHorizon(turns + 0.02F * (hashed(i, 53) - 0.5F), 90, 0);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 foot = onHorizon(turns + side * (0.02F + height * 0.0016F), 90, 0);
            const Vec3 rock = rgb(distant ? (side < 0 ? 0x7C98C4 : 0x98B2D6) : (side < 0 ? 0x5488A0 : 0x6EA2AC));
            const Vec3 snow = rgb(side < 0 ? 0xD0E0F6 : 0xFFFFFF);
            const Vec3 left = side < 0 ? foot : ridge;
            const Vec3 right = side < 0 ? ridge : foot;
            const Vec3 snowLeft = glm::mix(left, top, distant ? (side < 0 ? 0.74F : 0.62F) : 1);
            const Vec3 snowRight = glm::mix(right, top, distant ? (side < 0 ? 0.62F : 0.76F) : 1);
            range.add({{{left, rgb(kHaze)}, {right, rgb(kHaze)}, {snowRight, rock}, {snowLeft, rock}}});
            range.panel({snowLeft, snowRight, top, top}, snow);
        }
    }
    return range;
}

// The game keeps this centred on the camera. It is drawn first and leaves no depth, so it seems infinitely far.
m3g::Group& makeSky(m3g::Heap& heap) {
    auto& sky = heap.make<m3g::Group>();
    sky.userId = kSky;
    const auto add = [&](const Shape& shape, const Bitmap* texture, int layer) {
        m3g::Appearance& appearance = makeAppearance(heap, texture);
        appearance.setLayer(layer);
        appearance.compositingMode = &heap.make<m3g::CompositingMode>();
        appearance.compositingMode->testsDepth = false;
        appearance.compositingMode->writesDepth = false;
        if (texture) appearance.textures[0]->levelFilter = m3g::Texturing::Filter::BaseLevel;
        sky.addChild(shape.toMesh(heap, appearance, Shape::Lighting::None, 1.0F / 256));
    };
    const Bitmap clouds = skyTexture();
    add(skyDome(), &clouds, kSceneLayer - 2);
    add(mountains(), nullptr, kSceneLayer - 1);
    return sky;
}

void addLights(m3g::Heap& heap, m3g::World& world) {
    auto& sun = heap.make<m3g::Light>();
    sun.setColor(0xFFF2D8);
    // A light shines along its own -z.
    const Vec3 axis = glm::cross(Vec3(0, 0, 1), kTowardSun);
    const float halfAngle = float(softkey::strict::acos(glm::normalize(kTowardSun).z)) / 2;
    sun.orientation = {cosine(halfAngle), glm::normalize(axis) * sine(halfAngle)};
    world.addChild(sun);

    auto& skyLight = heap.make<m3g::Light>();
    skyLight.setMode(m3g::Light::Mode::Ambient);
    skyLight.setColor(0x6C7488);
    world.addChild(skyLight);
}

}  // namespace

m3g::World& makeWorld(m3g::Heap& heap, const Circuit& circuit) {
    constexpr float kViewDistance = 330;
    auto& world = heap.make<m3g::World>();
    world.background = &heap.make<m3g::Background>();
    world.background->color = m3g::kAlphaMask | kHaze;
    world.activeCamera = &heap.make<m3g::Camera>();
    world.activeCamera->setPerspective(60, 0.75F, 1, kViewDistance);
    world.addChild(*world.activeCamera);
    world.addChild(makeSky(heap));
    addLights(heap, world);

    auto& fog = heap.make<m3g::Fog>();
    fog.userId = kFog;
    fog.setColor(kHaze);
    fog.near = 50;
    fog.far = kViewDistance;
    const Stage stage(heap, world, fog);
    addRoad(stage, circuit);
    addStartArea(stage, circuit);
    addLandscape(stage, circuit);
    return world;
}

}  // namespace softkey::racer
