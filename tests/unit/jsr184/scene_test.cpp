#include "jsr184/scene/picking.h"
#include "tests/unit/jsr184/scene_kit.h"

namespace softkey::m3g {
namespace {

using Target = Node::Target;

TEST_CASE_FIXTURE(SceneKit, "transformations compose as T R S M, and run between any two nodes") {
    auto& root = make<Group>();
    auto& node = addTo<Group>(root);
    node.translation = {10, 0, 0};
    node.orientation = rotation(90, {0, 0, 5});
    node.scale = {2, 3, 4};
    node.setMatrix(moved(1, 0, 0));
    auto& other = addTo<Group>(root);
    other.translation = {0, 0, 7};
    CHECK(isNear(node.transformTo(other, work).value_or(kIdentity) * Vec4(0, 1, 0, 1), {7, 2, -7}));
    CHECK_FALSE(node.transformTo(make<Group>(), work));
    other.scale.x = 0;
    CHECK_THROWS_AS(node.transformTo(other, work), vm::ArithmeticError);
    CHECK(other.transformTo(node, work));
}

TEST_CASE("a node's matrix may be projective only by a rounding error") {
    Group node;
    Mat4 matrix = moved(1, 2, 3);
    matrix[3][3] = 0.9999999F;
    node.setMatrix(matrix);
    CHECK(node.matrix == moved(1, 2, 3));
    matrix[0][3] = 0.001F;
    CHECK_THROWS_AS(node.setMatrix(matrix), vm::IllegalArgumentError);
}

TEST_CASE("very small and very large matrices can be inverted") {
    for (const float scale : {1e-18F, 1e18F}) {
        CHECK(m3g::inverse(scaleThenMove(Vec3(scale), {}))[0][0] * scale == doctest::Approx(1));
    }
}

TEST_CASE_FIXTURE(SceneKit, "a tree has no loops, and a limited depth") {
    auto& root = make<Group>();
    Group* leaf = &root;
    for (int depth = 1; depth < kMaxSceneDepth; ++depth) leaf = &addTo<Group>(*leaf);
    CHECK_THROWS_AS(leaf->addChild(root), vm::IllegalArgumentError);
    CHECK_THROWS_AS(root.addChild(*leaf), vm::IllegalArgumentError);
    CHECK_THROWS_AS(root.addChild(make<World>()), vm::IllegalArgumentError);
    CHECK_THROWS_AS(addTo<Group>(*leaf), vm::OutOfMemoryError);
    CHECK_THROWS_AS(make<Group>().addChild(root), vm::OutOfMemoryError);
    static_cast<Group*>(leaf->parent)->removeChild(leaf);
    CHECK_NOTHROW(make<Group>().addChild(root));
}

TEST_CASE_FIXTURE(SceneKit, "alignment turns z to its target and then y about it") {
    auto& root = make<Group>();
    auto& target = addTo<Group>(root);
    auto& node = addTo<Group>(root);
    node.translation = {1, 1, 1};
    target.translation = {4, 5, 1};
    node.setAlignment(nullptr, Target::Origin, &root, Target::YAxis);
    root.align(&target, work);
    CHECK(isNear(node.orientation * Vec3(0, 0, 1), {0.6, 0.8, 0}));
    CHECK(isNear(node.orientation * Vec3(0, 1, 0), {-0.8, 0.6, 0}));

    node.setAlignment(nullptr, Target::None, &target, Target::XAxis);
    node.align(nullptr, work);
    CHECK(isNear(node.orientation * Vec3(0, 1, 0), {1, 0, 0}));
    target.scale.z = -1;
    node.setAlignment(&target, Target::ZAxis, nullptr, Target::None);
    node.align(nullptr, work);
    CHECK(isNear(node.orientation * Vec3(0, 0, 1), {0, 0, -1}));

    CHECK_THROWS_AS(root.align(&make<Group>(), work), vm::IllegalArgumentError);
    node.setAlignment(&addTo<Group>(node), Target::Origin, nullptr, Target::None);
    CHECK_THROWS_AS(root.align(nullptr, work), vm::IllegalStateError);
}

TEST_CASE_FIXTURE(SceneKit, "a duplicate's links to its own branch lead to the duplicates") {
    auto& world = make<World>();
    auto& outside = addTo<Group>(world);
    auto& branch = addTo<Group>(world);
    auto& skeleton = make<Group>();
    auto& bone = addTo<Group>(skeleton);
    bone.userId = 7;
    auto& skin = SkinnedMesh::make(heap, square(), oneSubmesh(), skeleton);
    skin.addTransform(heap, bone, 1, 0, 4, work);
    skin.setAlignment(&outside, Target::Origin, &branch, Target::YAxis);
    branch.addChild(skin);

    auto& copy = static_cast<Group&>(branch.duplicate(heap, work));
    auto& skinCopy = static_cast<SkinnedMesh&>(*copy.children()[0]);
    CHECK(copy.parent == nullptr);
    CHECK(&skinCopy != &skin);
    CHECK(skinCopy.vertices == skin.vertices);
    CHECK(skinCopy.zAlignment.reference == &outside);
    CHECK(skinCopy.yAlignment.reference == &copy);
    CHECK(skinCopy.bones[0].node == copy.find(7, work));
    CHECK(skinCopy.bones[0].node != &bone);
    CHECK_THROWS_AS(skinCopy.skeleton()->removeChild(skinCopy.bones[0].node), vm::IllegalArgumentError);
    auto& loose = static_cast<Group&>(skeleton.duplicate(heap, work));
    CHECK_NOTHROW(loose.removeChild(loose.children()[0]));
}

TEST_CASE_FIXTURE(SceneKit, "references leave out parents, alignment and nulls") {
    auto& root = make<Group>();
    Mesh& mesh = squareMesh();
    root.addChild(mesh);
    root.userId = 5;
    mesh.setAlignment(&root, Target::Origin, nullptr, Target::None);
    std::vector<Object3D*> references;
    mesh.listReferences(references);
    CHECK(references == std::vector<Object3D*>{mesh.vertices, mesh.submeshes[0].triangles, &lookOf(mesh)});
    CHECK(mesh.find(5, work) == nullptr);
    mesh.vertices->arrays[0]->userId = 6;
    CHECK(root.find(6, work) == mesh.vertices->arrays[0]);
}

TEST_CASE_FIXTURE(SceneKit, "strips become triangles of one winding") {
    CHECK(*make<TriangleStripArray>(std::array{2, 0, 1, 4}, std::array{4}).triangles ==
          TriangleIndices{2, 0, 1, 1, 0, 4});
    CHECK(*make<TriangleStripArray>(10, std::array{3, 3}).triangles == TriangleIndices{10, 11, 12, 13, 14, 15});
    CHECK_THROWS_AS(make<TriangleStripArray>(1, std::array{INT32_MAX, INT32_MAX}), vm::IndexError);
    CHECK_THROWS_AS(make<TriangleStripArray>(2, std::array{3}).validateAgainst(square()), vm::IllegalStateError);
}

TEST_CASE_FIXTURE(SceneKit, "skinning keeps the four heaviest bones, and repeats add up") {
    auto& skeleton = make<Group>();
    auto& skin = SkinnedMesh::make(heap, square(), oneSubmesh(), skeleton);
    std::vector<Group*> bones;
    for (int i = 0; i < 5; ++i) {
        bones.push_back(&addTo<Group>(skeleton));
        bones[i]->translation.y = 3;
        skin.addTransform(heap, *bones[i], i == 0 ? 1 : INT32_MAX, 1, 1, work);
    }
    skin.addTransform(heap, *bones[1], INT32_MAX, 1, 1, work);
    CHECK(skin.verticesOf(*bones[0], work).empty());
    CHECK(skin.verticesOf(*bones[1], work).at(0).weight == doctest::Approx(0.4));

    // Vertex 1 is at (-1, -4, 0) from the bone, which the turn takes to (-1, 0, -4).
    bones[1]->orientation = rotation(90, {1, 0, 0});
    const Pose pose = skin.pose(work).value_or(Pose());
    CHECK(isNear(pose.attributes[VertexBuffer::kPosition].at(1), {-1, 0.6 * -1 + 0.4 * 3, 0.4 * -4}));
    CHECK(isNear(glm::normalize(pose.normalAt(1)), glm::normalize(Vec3(0, -0.4, 0.6))));
    CHECK(isNear(pose.attributes[VertexBuffer::kPosition].at(0), {-1, 1, 0}));
    skin.addTransform(heap, skeleton, 1, 4, 1, work);
    CHECK_THROWS_AS(skin.pose(work), vm::IllegalStateError);
}

TEST_CASE_FIXTURE(SceneKit, "morphing treats colours as unsigned, and checks its targets late") {
    VertexBuffer& base = square();
    base.setColors(&bytes(3, std::vector(12, 100)));
    auto& target = make<VertexBuffer>();
    target.setColors(&bytes(3, std::vector(12, 200)));
    auto& morph = make<MorphingMesh>(base, oneSubmesh(), std::vector{&target});
    morph.weights = {0.5F};
    CHECK(morph.pose(work).value_or(Pose()).attributes[VertexBuffer::kColor].at(0) == Vec4(150, 150, 150, 255));
    target.setNormals(&bytes(3, std::vector(12, 1)));
    CHECK_THROWS_AS(morph.pose(work), vm::IllegalStateError);
}

TEST_CASE_FIXTURE(SceneKit, "images convert between formats") {
    const Bitmap source(1, 1, 0x40FFFFFF);
    CHECK(make<Image2D>(Format::Alpha, source, true).toBytes() == Bytes{0x40});
    CHECK(make<Image2D>(Format::Alpha, Bitmap(1, 1, 0xFF808080), false).toBytes() == Bytes{0x80});
    CHECK(make<Image2D>(Format::LuminanceAlpha, source, true).toBytes() == Bytes{0xFF, 0x40});
    CHECK(make<Image2D>(Format::Rgb, source, true).bitmap->at(0, 0) == 0xFFFFFFFF);
    CHECK(make<Image2D>(Format::LuminanceAlpha, 2, 1, Bytes{1, 0}, Bytes{1, 2, 3, 4}).toBytes() == Bytes{3, 4, 1, 2});
    CHECK_THROWS_AS(make<Image2D>(Format::Rgb, 65535, 65535), vm::OutOfMemoryError);
    CHECK_THROWS_AS(make<Image2D>(Format::Rgba, 1 << 16, 1 << 16, Bytes{}), vm::IllegalArgumentError);
}

TEST_CASE_FIXTURE(SceneKit, "a ray finds the nearest enabled front face, and describes it") {
    auto& root = make<Group>();
    root.translation = {50, 0, 0};
    auto& branch = addTo<Group>(root);
    branch.scope = 0;
    Mesh& near = squareMesh();
    Mesh& far = squareMesh();
    branch.addChild(near);
    root.addChild(far);
    near.scale = {2, 2, 2};
    far.translation.z = -4;
    lookOf(near).textures[1] = &make<Texture2D>(fourColors());
    lookOf(near).textures[1]->translation = {10, 0, 0};
    const auto shoot = [&] { return pick(root, 1, Vec3(1, 0.5, 6), Vec3(0, 0, -2), work).value_or(Hit()); };

    const Hit hit = shoot();
    CHECK(hit.node == &near);
    CHECK(hit.distance == doctest::Approx(3));
    CHECK(isNear(hit.normal, {0, 0, 1}));
    CHECK(isNear({hit.texCoords[0], 0}, {0.75, 0.375, 0}));
    CHECK(isNear({hit.texCoords[1], 0}, {10.75, 0.375, 0}));
    branch.pickable = false;
    CHECK(shoot().distance == doctest::Approx(5));
    far.orientation = rotation(180, {1, 0, 0});
    CHECK(shoot().node == nullptr);
    lookOf(far).polygonMode = &make<PolygonMode>();
    lookOf(far).polygonMode->culling = Polygons::Culling::Front;
    CHECK(shoot().node == &far);
    far.scope = 2;
    CHECK(shoot().node == nullptr);
}

TEST_CASE_FIXTURE(SceneKit, "a pick through the viewport starts on the near plane, and sees opaque sprite pixels") {
    auto& root = make<Group>();
    auto& camera = addTo<Camera>(root);
    camera.setPerspective(90, 1, 1, 11);
    camera.translation.z = 6;
    Mesh& wall = squareMesh();
    wall.scale = Vec3(10);
    root.addChild(wall);
    auto& look = make<Appearance>();
    look.compositingMode = &make<CompositingMode>();
    look.compositingMode->alphaThreshold = 0.5F;
    auto& sprite = make<Sprite3D>(true, image(Format::Alpha, 2, 1, {0, 255}), &look);
    sprite.translation.z = 4;
    sprite.scale = Vec3(4);
    root.addChild(sprite);

    const Hit left = pick(root, -1, Vec2(0.25, 0.5), camera, work).value_or(Hit());
    CHECK(left.node == &wall);
    CHECK(isNear(left.origin, {-0.5, 0, 5}));
    CHECK(isNear(left.direction, {-5, 0, -10}));
    CHECK(left.distance == doctest::Approx(0.5));
    const Hit right = pick(root, -1, Vec2(0.75, 0.25), camera, work).value_or(Hit());
    CHECK(right.node == &sprite);
    CHECK(right.distance == doctest::Approx(0.1));
    CHECK(isNear({right.texCoords[0], 0}, {0.75, 0.25, 0}));
    CHECK_THROWS_AS(pick(root, -1, Vec2(0), make<Camera>(), work), vm::IllegalStateError);
}

}  // namespace
}  // namespace softkey::m3g
