// Viewports, backgrounds, sprites, and how a frame shares its target.

#include "base/archive/archive.h"
#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

TEST_CASE_FIXTURE(Stage, "the clip cuts the viewport without changing the projection") {
    bind({.area = {4, 2, 8, 12}});
    renderer.origin = {3, 1};
    renderer.setViewport({-1, 3, 8, 8});
    Mesh& mesh = squareMesh();
    textureOf(mesh, fourColors());
    draw(mesh);
    // On the target the viewport is from (2, 4) to (10, 12).
    CHECK(at(3, 5) == kPaper);
    CHECK(at(5, 4) == kRed);
    CHECK(at(6, 7) == kGreen);
    CHECK(at(9, 11) == kWhite);
    clear();
    CHECK(at(4, 4) == kBlack);
    CHECK(at(10, 11) == kPaper);
    CHECK(at(9, 12) == kPaper);
    CHECK(at(5, 3) == kPaper);
}

TEST_CASE_FIXTURE(Stage, "a background clears colour and depth apart") {
    auto& background = make<Background>();
    background.color = 0x0000FF00;
    background.clearsDepth = false;
    draw(squareMesh(kRed), moved(0, 0, 1));
    clear(&background);
    CHECK(shown(squareMesh(kBlue)) == kGreen);
    background.clearsDepth = true;
    background.clearsColor = false;
    background.color = kRed;
    clear(&background);
    CHECK(at() == kGreen);
    CHECK(shown(squareMesh(kBlue)) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "a background image is cropped, bordered and repeated") {
    auto& background = make<Background>();
    background.color = kPaper;
    background.setImage(&fourColors());
    background.setCrop({-1, -1, 4, 4});
    background.setImageMode(Background::Mode::Repeat, Background::Mode::Border);
    clear(&background);
    CHECK(at(5, 3) == kPaper);
    CHECK(at(3, 4) == kGreen);
    CHECK(at(4, 4) == kRed);
    CHECK(at(15, 11) == kBlue);
    CHECK(at(15, 12) == kPaper);

    background.setCrop({1, 2000000001, 1, 1});
    background.setImageMode(Background::Mode::Border, Background::Mode::Repeat);
    clear(&background);
    CHECK(at(0, 0) == kWhite);
    background.setCrop({0, 0, 0, 0});
    clear(&background);
    CHECK(at() == kPaper);

    bind({.hasAlpha = true});
    CHECK_THROWS_AS(clear(&background), vm::IllegalArgumentError);
}

TEST_CASE_FIXTURE(Stage, "an unscaled sprite has its crop's size in pixels, and flips") {
    auto& sprite = make<Sprite3D>(false, fourColors(), &make<Appearance>());
    draw(sprite, scaleThenMove(Vec3(5), {0.5F, 0.5F, 0}));
    CHECK(at(11, 3) == kRed);
    CHECK(at(12, 4) == kWhite);
    CHECK(at(13, 4) == kPaper);
    CHECK(at(11, 2) == kPaper);
    sprite.setCrop({0, 0, -4, 2});
    draw(sprite);
    CHECK(at(7, 7) == kPaper);
    CHECK(at(8, 7) == kGreen);
    CHECK(at(9, 8) == kBlue);
}

TEST_CASE_FIXTURE(Stage, "a scaled sprite faces the screen, shrinks with distance, and fades") {
    camera.setPerspective(90, 1, 1, 10);
    auto& look = make<Appearance>();
    auto& sprite = make<Sprite3D>(true, fourColors(), &look);
    // Two units wide at distance two is half of the view.
    const Mat4 placed = scaleThenMove(Vec3(2), {0, 0, -2}) * glm::mat4_cast(rotation(70, {0, 1, 1}));
    draw(sprite, placed);
    CHECK(at(3, 4) == kPaper);
    CHECK(at(4, 4) == kRed);
    CHECK(at(11, 11) == kWhite);
    CHECK(at(11, 12) == kPaper);

    look.fog = &make<Fog>();
    look.fog->far = 8;
    look.compositingMode = &make<CompositingMode>();
    look.compositingMode->blending = Compositing::Blending::Alpha;
    sprite.alphaFactor = 0.8F;
    clear();
    CHECK(shown(sprite, placed) == grey(0.75F * 0.8F));
}

TEST_CASE_FIXTURE(Stage, "scopes, enable flags and empty views hide things before they are validated") {
    auto& group = make<Group>();
    Mesh& broken = squareMesh();
    broken.vertices->setPositions(nullptr, 1);
    group.addChild(broken);
    CHECK_THROWS_AS(draw(group), vm::IllegalStateError);
    camera.scope = 1;
    broken.scope = group.scope = 2;
    group.addChild(squareMesh(kRed));
    CHECK(shown(group) == kRed);
    broken.scope = 1;
    broken.rendered = false;
    CHECK_NOTHROW(draw(group));
    broken.rendered = true;
    camera.setParallel(2, 1, 3, 3);
    CHECK_NOTHROW(draw(group));
}

TEST_CASE_FIXTURE(Stage, "only meshes wholly outside the view are left out") {
    Mesh& mesh = squareMesh();
    for (const Mat4& away : {moved(2.1F, 0, 0), moved(0, -2.1F, 0), moved(0, 0, 11)}) draw(mesh, away);
    CHECK(work.draws == 0);
    draw(mesh, moved(1.9F, 0, 0));
    CHECK(at(15, 8) == kWhite);
}

TEST_CASE_FIXTURE(Stage, "morphed and skinned meshes are drawn where they have moved to") {
    VertexBuffer& target = make<VertexBuffer>();
    target.setPositions(&shorts(3, {1, 1, 0, 1, -1, 0, 1, 1, 0, 1, -1, 0}), 1);
    target.defaultColor = kBlue;
    auto& morph = make<MorphingMesh>(square(kRed), oneSubmesh(), std::vector{&target});
    morph.weights = {0.75F};
    draw(morph);
    CHECK(at(11, 8) == kPaper);
    CHECK(at(12, 8) == rgba(0.25, 0, 0.75));

    auto& bone = make<Group>();
    auto& skin = SkinnedMesh::make(heap, square(kGreen), oneSubmesh(), bone);
    skin.addTransform(heap, bone, 1, 0, 4, work);
    // At rest it would be outside the view.
    bone.translation.x = -4;
    draw(skin, moved(3, 0, 0));
    CHECK(at(7, 8) == kGreen);
    CHECK(at(8, 8) == kPaper);
}

TEST_CASE_FIXTURE(Stage, "2D drawing between two 3D calls keeps its order, and the depth") {
    surface.defer(frame);
    draw(squareMesh(kRed), moved(1, 0, 1));
    surface.edit().at(10, 8) = kBlue;
    surface.edit().at(2, 8) = kBlue;
    draw(squareMesh(kGreen));
    CHECK(at(2, 8) == kGreen);
    CHECK(at(10, 8) == kBlue);
    CHECK(at(11, 8) == kRed);
}

TEST_CASE_FIXTURE(Stage, "a copy of a frame has its depth, whatever the GPU has drawn since") {
    draw(squareMesh(kRed), moved(1, 0, 1));
    frame->resolve(surface);
    const Frame savedFrame = *frame;
    const midp::Surface savedSurface = surface;

    clear();
    CHECK(shown(squareMesh(kBlue), moved(0, 0, 5)) == kBlue);

    *frame = savedFrame;
    surface = savedSurface;
    draw(squareMesh(kGreen));
    CHECK(at(7, 8) == kGreen);
    CHECK(at(8, 8) == kRed);
}

TEST_CASE_FIXTURE(Stage, "a frame from a state has its depth and its backlog, in the layer too") {
    draw(squareMesh(kRed), moved(1, 0, 1));
    frame->resolve(surface);
    frame->throttle.spend(Throttle::kLargestBurst);
    draw(squareMesh(kGreen));
    renderer.setViewport({0, 0, kSide, 2});
    clear();
    const Bytes state = Archive::save([&](Archive& archive) { frame->serialize(archive); });

    bind({.area = {0, 0, 1, 1}});
    Archive::load(state, [&](Archive& archive) { frame->serialize(archive); });
    surface.setScale(2);
    CHECK(at(7, 8) == kPaper);
    frame->throttle.earnUntil(std::chrono::seconds(1));
    frame->admitBacklog();
    CHECK(at(7, 8) == kGreen);
    CHECK(at(8, 8) == kRed);
    CHECK(at(8, 1) == kBlack);
    CHECK(surface.layer()->at(16, 16) == kRed);
}

TEST_CASE("a render scale adds detail to the layer and leaves the 1x pixels alone") {
    const auto drawAt = [](int scale) {
        Stage stage;
        stage.surface = midp::Surface(Stage::kSide, Stage::kSide, kPaper, scale);
        stage.bind({.area = {2, 2, 8, 8}});
        // The left edge is a quarter of the way into pixel 6.
        stage.draw(stage.squareMesh(kRed), moved(1.0625F, 0, 0));
        stage.frame->resolve(stage.surface);
        return stage.surface;
    };
    const midp::Surface scaled = drawAt(4);
    CHECK(scaled.pixels().pixels == drawAt(1).pixels().pixels);
    REQUIRE(scaled.layer());
    CHECK(scaled.layer()->at(24, 8) == kPaper);
    CHECK(scaled.layer()->at(25, 8) == kRed);
    CHECK(scaled.layer()->at(25, 7) == kPaper);
    CHECK(scaled.layer()->at(39, 39) == kRed);
    CHECK(scaled.layer()->at(40, 39) == kPaper);
}

}  // namespace
}  // namespace softkey::m3g
