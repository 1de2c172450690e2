// Scenes that are built to keep the host busy.

#include "jsr184/file/loader.h"
#include "jsr184/file/writer.h"
#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

TEST_CASE_FIXTURE(Stage, "one call's work is bounded") {
    auto& strips = make<TriangleStripArray>(0, std::array{kMaxVertices});
    auto& vertices = make<VertexBuffer>();
    vertices.setPositions(&make<VertexArray>(kMaxVertices, 3, 1), 1);
    auto& mesh = make<Mesh>(vertices, std::vector<Submesh>(1000, {&strips, &make<Appearance>()}));
    CHECK_THROWS_AS(draw(mesh), vm::OutOfMemoryError);
    CHECK_FALSE(frame->hasPendingCommands());
}

TEST_CASE_FIXTURE(SceneKit, "a call that fails leaves no half-made node for a forged handle to reach") {
    Group& branch = make<Group>();
    Group& child = addTo<Group>(branch);
    VertexBuffer& vertices = square();
    const std::vector<Submesh> submeshes = oneSubmesh();
    const size_t handles = heap.handleLimit();
    CHECK_THROWS_AS(SkinnedMesh::make(heap, vertices, submeshes, child), vm::IllegalArgumentError);
    heap.grew(Heap::kLimit - heap.bytes() - Heap::kTypicalObjectBytes);
    CHECK_THROWS_AS(branch.duplicate(heap, work), vm::OutOfMemoryError);
    CHECK(heap.handleLimit() == handles);
}

TEST_CASE_FIXTURE(Stage, "filling costs in proportion to area, and one call's is bounded") {
    Mesh& mesh = squareMesh();
    draw(mesh, scaleThenMove(Vec3(0.5F), {}));
    CHECK(work.fragments == kSide * kSide / 4);
    mesh.submeshes.resize(8193, mesh.submeshes[0]);
    CHECK_THROWS_WITH_AS(draw(mesh), "one call may fill the viewport 8192 times", vm::OutOfMemoryError);
}

TEST_CASE_FIXTURE(Stage, "one call's walk through a deep scene is bounded") {
    Group& root = make<Group>();
    Group* deepest = &root;
    for (int level = 0; level < 500; ++level) {
        Group& next = make<Group>();
        deepest->addChild(next);
        deepest = &next;
    }
    // Each is aligned across the whole depth, which makes 50,000 visits.
    for (int count = 0; count < 100; ++count) {
        Group& leaf = make<Group>();
        leaf.setAlignment(deepest, Node::Target::Origin, nullptr, Node::Target::None);
        root.addChild(leaf);
    }
    work.objects = kMaxWorkPerCall - 10'000;
    CHECK_THROWS_WITH_AS(root.align(nullptr, work), "one call may visit 16 million objects", vm::OutOfMemoryError);
}

TEST_CASE_FIXTURE(Stage, "slivers are rationed although they have no area") {
    renderer.viewport = {0, 0, kMaxViewportSide, kMaxViewportSide};
    Mesh& mesh = squareMesh();
    mesh.submeshes.resize(5000, mesh.submeshes[0]);
    draw(mesh, scaleThenMove(Vec3(0), {}));
    CHECK_FALSE(frame->hasBacklog());
    draw(mesh, scaleThenMove({1, 0, 1}, {}));
    CHECK(work.fragments == 0);
    CHECK(frame->hasBacklog());
}

TEST_CASE_FIXTURE(Stage, "new shaders are rationed, and known ones are not") {
    Mesh& mesh = squareMesh();
    CompositingMode& mode = compositingOf(mesh);
    const auto drawInModes = [&](int count) {
        for (int bits = 0; bits < count; ++bits) {
            mode.testsDepth = bits & 1;
            mode.writesDepth = bits & 2;
            mode.writesColor = bits & 4;
            mode.writesAlpha = bits & 8;
            mode.blending = static_cast<Compositing::Blending>(64 + bits / 16);
            draw(mesh);
        }
    };
    for (int round = 0; round < 10; ++round) drawInModes(16);
    CHECK_FALSE(frame->hasBacklog());
    drawInModes(32);
    REQUIRE(frame->hasBacklog());

    int milliseconds = 0;
    while (frame->hasBacklog() && milliseconds < 1000) {
        frame->throttle.earnUntil(std::chrono::milliseconds(++milliseconds));
        frame->admitBacklog();
    }
    // Fifteen shaders of 125 ms before the last may start, less the first 250 ms, at 16 to 1.
    CHECK(milliseconds == 102);
}

TEST_CASE_FIXTURE(Stage, "loading costs what it builds, however small the file") {
    const Bytes file = writeFile(std::vector<Object3D*>{&make<Image2D>(Image2D::Format::Rgb, 512, 512)}, {});
    REQUIRE(file.size() < 200);
    load(heap, file, "", {}, work);
    CHECK(work.pixels >= 512 * 512);
}

}  // namespace
}  // namespace softkey::m3g
