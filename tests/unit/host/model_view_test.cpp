#include "host/viewer/model_view.h"

#include <filesystem>

#include "base/os/files.h"
#include "jsr184/file/writer.h"
#include "tests/unit/jsr184/scene_kit.h"

namespace softkey::m3g {
namespace {

struct ViewerKit : SceneKit {
    ~ViewerKit() { std::filesystem::remove(path); }

    const std::string& save(Object3D& root, const WriteOptions& options = {}) {
        softkey::writeFile(path, asText(writeFile({&root}, options)));
        return path;
    }

    static Color middleOf(host::ModelView& view, int millis = 0) {
        return view.draw(std::chrono::milliseconds(millis), 32, 32).at(16, 16);
    }

    std::string path = "model_view_test.m3g";
};

TEST_CASE_FIXTURE(ViewerKit, "the viewer frames and lights a bare mesh, and orbits it") {
    auto& group = make<Group>();
    Mesh& mesh = squareMesh();
    mesh.translation = {500, 0, 0};
    lookOf(mesh).material = &make<Material>();
    lookOf(mesh).material->setColor(Material::kDiffuse | Material::kAmbient, 0xFFFF0000);
    auto& picture = fourColors();
    lookOf(mesh).textures[0] = &make<Texture2D>(picture);
    group.addChild(mesh);
    host::Model model(save(group, {.externals = {{&picture, "../lost.png"}}}));
    CHECK(model.absent == std::set<std::string>{"/../lost.png"});

    host::ModelView view(model, false);
    CHECK(middleOf(view) == 0xFFFF0000);
    view.orbit(180, 0);
    CHECK(middleOf(view) == view.draw({}, 32, 32).at(0, 0));
}

TEST_CASE_FIXTURE(ViewerKit, "the overview shows a shape whose colour is never written") {
    auto& world = make<World>();
    world.activeCamera = &addTo<Camera>(world);
    Mesh& mesh = squareMesh(0xFF00FF00);
    lookOf(mesh).compositingMode = &make<CompositingMode>();
    lookOf(mesh).compositingMode->writesColor = false;
    world.addChild(mesh);
    host::Model model(save(world));

    host::ModelView view(model, false);
    CHECK(middleOf(view) == 0xFF00FF00);
    view.nextCamera();
    CHECK(middleOf(view) == host::View::kBackground);
}

TEST_CASE_FIXTURE(ViewerKit, "the viewer uses the file's camera and background, and repeats its animation") {
    auto& world = make<World>();
    world.activeCamera = &addTo<Camera>(world);
    world.background = &make<Background>();
    world.background->color = 0x0000FF;
    Mesh& mesh = squareMesh(0xFF00FF00);
    drive(mesh, Property::Visibility, sequence(Interpolation::Step, 1000, {{0, {1}}, {500, {0}}}));
    world.addChild(mesh);
    host::Model model(save(world));

    host::ModelView view(model, false);
    CHECK(middleOf(view, 400) == 0xFF00FF00);
    CHECK(middleOf(view, 600) == 0xFF0000FF);
    CHECK(middleOf(view, 1400) == 0xFF00FF00);
}

}  // namespace
}  // namespace softkey::m3g
