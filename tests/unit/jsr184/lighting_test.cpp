// Expected colours follow from the lighting equation of OpenGL 1.3, which M3G adopts.

#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

// The square's corners are alike to a light on the z axis, so such a light gives it one colour all over.
struct LitStage : Stage {
    LitStage() {
        lookOf(mesh).material = &material;
        material.diffuse = kWhite;
    }

    Light& addLight(Light::Mode mode, const Mat4& toWorld = kIdentity) {
        auto& light = make<Light>();
        light.mode = mode;
        renderer.addLight(light, toWorld);
        return light;
    }

    Mesh& mesh = squareMesh();
    Material& material = make<Material>();
};

Mat4 turnedAboutY(float degrees) {
    return glm::mat4_cast(rotation(degrees, {0, 1, 0}));
}

TEST_CASE_FIXTURE(LitStage, "with no lights only emission shows") {
    CHECK(shown(mesh) == kBlack);
    material.emissive = 0x204060;
    CHECK(shown(mesh) == 0xFF204060);
}

TEST_CASE_FIXTURE(LitStage, "ambient light meets only the ambient colour") {
    material.ambient = 0xFF8040;
    Light& light = addLight(Light::Mode::Ambient);
    light.color = 0xFFFF00;
    light.intensity = 0.5F;
    CHECK(shown(mesh) == 0xFF804000);
}

TEST_CASE_FIXTURE(LitStage, "directional light falls off with the cosine") {
    material.diffuse = 0xFFFF8000;
    addLight(Light::Mode::Directional, turnedAboutY(60));
    CHECK(shown(mesh) == 0xFF804000);
}

TEST_CASE_FIXTURE(LitStage, "normals follow a stretched mesh") {
    // Stretching x by 3 takes the normal (1, 0, 1) to (1/3, 0, 1).
    mesh.vertices->setNormals(&bytes(3, {127, 0, 127, 127, 0, 127, 127, 0, 127, 127, 0, 127}));
    addLight(Light::Mode::Directional);
    CHECK(shown(mesh, scaleThenMove({3, 1, 1}, {})) == grey(3 / std::sqrt(10.0F)));
}

TEST_CASE_FIXTURE(LitStage, "an omni light is attenuated") {
    // Each corner is 3 from the light, at a cosine of sqrt(7) / 3.
    addLight(Light::Mode::Omni, moved(0, 0, std::sqrt(7.0F))).setAttenuation(0.5F, 0.2F, 0.1F);
    CHECK(shown(mesh) == grey(std::sqrt(7.0F) / 3 / (0.5F + 0.2F * 3 + 0.1F * 9)));
}

TEST_CASE_FIXTURE(LitStage, "a spot light has a cone and an exponent") {
    // The corners are 45 degrees off the axis.
    Light& light = addLight(Light::Mode::Spot, moved(0, 0, std::sqrt(2.0F)));
    light.setSpotAngle(46);
    CHECK(shown(mesh) == grey(std::sqrt(0.5F)));
    light.setSpotExponent(3);
    CHECK(shown(mesh) == grey(0.25F));
    light.setSpotAngle(44);
    CHECK(shown(mesh) == kBlack);
}

TEST_CASE_FIXTURE(LitStage, "highlights use the half vector, and a local camera if asked") {
    material.diffuse = kBlack;
    material.specular = 0xFFFFFF;
    material.shininess = 4;
    addLight(Light::Mode::Directional, turnedAboutY(60));
    CHECK(shown(mesh) == grey(0.5625F));  // cos(30)^4

    // The light is head on, and the camera is 60 degrees off each corner's normal.
    renderer.lights[0].toWorld = kIdentity;
    CHECK(shown(mesh) == kWhite);
    polygonsOf(mesh).localCameraLighting = true;
    clear();
    CHECK(shown(mesh, moved(0, 0, -std::sqrt(2.0F / 3))) == grey(0.5625F));
}

TEST_CASE_FIXTURE(LitStage, "eight lights add up, chosen after their scopes") {
    mesh.scope = 1;
    for (int i = 0; i < 8; ++i) addLight(Light::Mode::Directional).scope = 2;
    addLight(Light::Mode::Directional).rendered = false;
    for (int i = 0; i < 8; ++i) addLight(Light::Mode::Directional).intensity = i == 0 ? -0.1F : 0.1F;
    CHECK(shown(mesh) == grey(0.6F));
}

TEST_CASE_FIXTURE(LitStage, "two-sided lighting reverses the normals of back faces") {
    PolygonMode& polygons = polygonsOf(mesh);
    polygons.culling = Polygons::Culling::None;
    addLight(Light::Mode::Directional);
    const Mat4 backwards = scaleThenMove({-1, 1, -1}, {});
    CHECK(shown(mesh, backwards) == kBlack);
    polygons.twoSidedLighting = true;
    CHECK(shown(mesh, backwards) == kWhite);
    CHECK(shown(mesh) == kWhite);
}

TEST_CASE_FIXTURE(LitStage, "vertex colours replace ambient and diffuse only when tracked") {
    mesh.vertices->setColors(&bytes(3, {200, 100, 0, 200, 100, 0, 200, 100, 0, 200, 100, 0}));
    addLight(Light::Mode::Directional).intensity = 0.5F;
    addLight(Light::Mode::Ambient).intensity = 0.25F;
    CHECK(shown(mesh) == grey(0.5F + 0.25F * 0.2F));
    material.tracksVertexColor = true;
    CHECK(shown(mesh) == argb(255, 150, 75, 0));
}

TEST_CASE_FIXTURE(LitStage, "a World supplies its own camera and enabled lights") {
    auto& world = make<World>();
    world.addChild(mesh);
    world.addChild(*(world.activeCamera = &camera));
    world.translation = {100, 0, 0};
    addTo<Light>(world).orientation = rotation(60, {1, 0, 0});
    auto& hidden = addTo<Group>(world);
    hidden.rendered = false;
    addTo<Light>(hidden);
    addLight(Light::Mode::Directional);
    renderer.render(*frame, world, work);
    CHECK(at() == grey(0.5F));
    CHECK(renderer.lights.size() == 1);
}

}  // namespace
}  // namespace softkey::m3g
