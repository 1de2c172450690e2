#include <zlib.h>

#include <random>

#include "jsr184/file/format.h"
#include "jsr184/file/loader.h"
#include "jsr184/file/object_writer.h"
#include "jsr184/file/writer.h"
#include "midp/codecs/image_codec.h"
#include "tests/unit/jsr184/stage.h"

namespace softkey::m3g {
namespace {

// Spells a file out as the specification gives it, apart from the writer.
class RawFile {
public:
    // Starts a scene object, with no user ID, tracks or parameters.
    ByteWriter& add(uint8_t type) {
        ByteWriter& data = objects_.emplace_back(type, ByteWriter()).second;
        if (type != 255) data.int32(0, 0, 0);
        return data;
    }

    Bytes finish(int extraSize = 0, uint8_t majorVersion = 1) const {
        ByteWriter scene;
        for (const auto& [type, data] : objects_) {
            scene.byte(type);
            scene.byteArray(data.bytes);
        }
        const size_t size = 12 + (13 + 17) + 13 + (13 + scene.bytes.size());
        ByteWriter header;
        header.byte(0);
        header.int32(12);
        header.byte(majorVersion, 0, 0);
        header.int32(size + extraSize, size);
        header.string("");
        ByteWriter file;
        file.raw(kFileIdentifier);
        for (const Bytes& objects : {header.bytes, Bytes(), scene.bytes}) {
            const size_t start = file.bytes.size();
            file.byte(0);
            file.int32(objects.size() + 13, objects.size());
            file.raw(objects);
            file.int32(adler32_z(1, &file.bytes[start], file.bytes.size() - start));
        }
        return file.bytes;
    }

private:
    std::vector<std::pair<uint8_t, ByteWriter>> objects_;
};

Bytes referenceTo(const char* name) {
    RawFile file;
    file.add(255).string(name);
    return file.finish();
}

struct FileKit : Stage {
    LoadedFile read(const Bytes& data, const std::string& name = "") {
        const auto fetch = [&](const std::string& other) {
            return files.contains(other) ? std::optional(files[other]) : std::nullopt;
        };
        return load(heap, data, name, fetch, work);
    }

    // One of every class, with little left at its default.
    World& everything() {
        auto& world = make<World>();
        world.userId = 77;
        world.userParameters = {{1, {1, 2, 3}}, {-5, {}}};
        world.background = &make<Background>();
        world.background->setImage(&fourColors());
        world.background->modeY = Background::Mode::Repeat;
        world.addChild(*(world.activeCamera = &camera));
        addTo<Camera>(world).setGeneric(moved(1, 2, 3));
        auto& light = addTo<Light>(world);
        light.mode = Light::Mode::Omni;
        light.translation = {0, 1, 2};
        light.setAttenuation(1, 0.25F, 0);
        drive(light, Property::Intensity, sequence(Interpolation::Spline, 90, {{0, {1}}, {50, {2}}})).speed = 2;

        auto& morph = make<MorphingMesh>(square(), oneSubmesh(), std::vector{&square(kRed)});
        morph.weights = {0.25F};
        morph.setMatrix(moved(0.5F, 0, 0));
        morph.vertices->setColors(&bytes(4, std::vector(16, 200)));
        lookOf(morph).layer = -3;
        lookOf(morph).material = &make<Material>();
        lookOf(morph).fog = &make<Fog>();
        compositingOf(morph).blending = Compositing::Blending::Alpha;
        polygonsOf(morph).culling = Polygons::Culling::None;
        textureOf(morph, image(Format::LuminanceAlpha, 1, 2, {9, 99, 199, 255}), 1).scale = {2, 2, 1};
        world.addChild(morph);

        auto& skeleton = make<Group>();
        auto& skin = SkinnedMesh::make(heap, square(kGreen), oneSubmesh(), skeleton);
        skin.addTransform(heap, addTo<Group>(skeleton), 3, 1, 2, work);
        skin.scale = Vec3(0.25F);
        skin.translation = {-0.5F, 0, 1};
        world.addChild(skin);
        Mesh& mesh = squareMesh();
        mesh.rendered = false;
        mesh.setAlignment(&light, Node::Target::Origin, nullptr, Node::Target::YAxis);
        world.addChild(mesh);
        auto& sprite = make<Sprite3D>(false, make<Image2D>(Format::Rgba, 3, 2), &make<Appearance>());
        sprite.translation.z = 2;
        world.addChild(sprite);
        return world;
    }

    std::vector<Color> pictureOf(Object3D& world) {
        world.animate(10, work);
        renderer.render(*frame, dynamic_cast<World&>(world), work);
        frame->resolve(surface);
        return surface.pixels().pixels;
    }

    std::map<std::string, Bytes> files;
};

TEST_CASE_FIXTURE(FileKit, "every class survives writing and reading") {
    World& world = everything();
    const Bytes written = writeFile({&world}, {.author = "a test"});
    const LoadedFile file = read(written);
    CHECK(file.counts.size() == 23);
    CHECK(file.author == "a test");
    REQUIRE(file.roots.size() == 1);
    CHECK(file.roots[0]->userParameters == world.userParameters);
    CHECK(writeFile(file.roots, {.author = "a test"}) == written);
    CHECK(pictureOf(*file.roots[0]) == pictureOf(world));
}

TEST_CASE_FIXTURE(FileKit, "alignment to an ancestor is written through a stand-in") {
    auto& root = make<Group>();
    addTo<Light>(root).setAlignment(&root, Node::Target::YAxis, nullptr, Node::Target::None);
    const auto children = static_cast<Group*>(read(writeFile({&root})).roots.at(0))->children();
    REQUIRE(children.size() == 2);
    CHECK(children[0]->zAlignment.reference == children[1]);
}

TEST_CASE_FIXTURE(FileKit, "the compact encodings are read") {
    RawFile raw;
    raw.add(20).byte(1, 2, 1, 3, 0, /* differences */ 0, 5, 127, 5, 255, 250);
    ByteWriter& keyframes = raw.add(19);
    keyframes.byte(176, 192, 1);
    keyframes.int32(10, 0, 0, 1, 1);
    keyframes.real(-1, 5);
    keyframes.byte(7, 0, 0, 0, 51);
    raw.add(11).byte(1, 9, /* one strip */ 1, 0, 0, 0, 3, 0, 0, 0);
    raw.add(11).byte(129, 3, 0, 0, 0, 200, 1, 2, /* one strip */ 1, 0, 0, 0, 3, 0, 0, 0);
    raw.add(10).byte(99, 0, 1, 0, 0, 0, 1, 0, 0, 0, /* palette */ 6, 0, 0, 0, 1, 2, 3, 4, 5, 6, 1, 0, 0, 0, 1);
    const auto roots = read(raw.finish()).roots;
    REQUIRE(roots.size() == 5);
    std::array<int8_t, 6> values{};
    static_cast<VertexArray*>(roots[0])->get<int8_t>(0, 3, values);
    CHECK(values == std::array<int8_t, 6>{0, 5, 127, 10, 126, 4});
    CHECK(static_cast<KeyframeSequence*>(roots[1])->valueAt(0)[0] == doctest::Approx(-1 + 5 * 0.2));
    CHECK(*static_cast<TriangleStripArray*>(roots[2])->triangles == TriangleIndices{9, 10, 11});
    CHECK(*static_cast<TriangleStripArray*>(roots[3])->triangles == TriangleIndices{200, 1, 2});
    CHECK(static_cast<Image2D*>(roots[4])->toBytes() == Bytes{4, 5, 6});
}

TEST_CASE_FIXTURE(FileKit, "a slightly wrong size and trailing data are accepted, and another version is named") {
    RawFile raw;
    raw.add(8).byte(160, 165, 168, 0, 0, 0);
    CHECK(read(raw.finish(3)).roots.size() == 1);
    Bytes padded = raw.finish();
    padded.resize(padded.size() + 100, 0xEE);
    CHECK(read(padded).roots.size() == 1);
    CHECK_THROWS_WITH_AS(read(raw.finish(100)), "the data ends too soon", vm::IoError);
    CHECK_THROWS_WITH_AS(read(raw.finish(0, 2)), "M3G file format 2.0 is not supported, only 1.0", vm::IoError);
    padded[padded.size() - 105] ^= 1;
    CHECK_THROWS_WITH_AS(read(padded), "a checksum is wrong", vm::IoError);
    raw.add(8).byte(1, 165, 168, 0, 0, 0);
    CHECK_THROWS_WITH_AS(read(raw.finish()), "object 3 (PolygonMode): 1 is not a culling mode", vm::IoError);
    CHECK_THROWS_WITH_AS(read(RawFile().finish()), "the file has no objects", vm::IoError);
}

TEST_CASE_FIXTURE(FileKit, "external references are followed from their own file's folder") {
    auto& texture = make<Texture2D>(fourColors());
    files["/models/texture.m3g"] = writeFile({&texture}, {.externals = {{texture.image, "art/a.png"}}});
    const Bytes outer = referenceTo("texture.m3g");
    CHECK_THROWS_WITH_AS(read(outer, "/models/x.m3g"),
                         "/models/x.m3g: /models/texture.m3g: it refers to /models/art/a.png, which is absent",
                         vm::IoError);
    files["/models/art/a.png"] = midp::encodePng(Bitmap(4, 2, 0x80102030));
    const Image2D& picture = *dynamic_cast<Texture2D&>(*read(outer, "/models/x.m3g").roots.at(0)).image;
    CHECK(picture.format == Format::Rgba);
    CHECK(picture.bitmap->at(3, 1) == 0x80102030);

    CHECK(resolveName("http://host/a/b.m3g", "c.png") == "http://host/a/c.png");
    CHECK(resolveName("http://host/a/b.m3g", "/c.png") == "http://host/c.png");
    CHECK(resolveName("/a/b.m3g", "file:///c.png") == "file:///c.png");
    CHECK(resolveName("", "c.png") == "/c.png");
}

TEST_CASE_FIXTURE(FileKit, "loops of references are refused, however they are spelt") {
    files = {{"/a", referenceTo("b")}, {"/b", referenceTo("/a")}};
    CHECK_THROWS_WITH_AS(read(files["/a"], "/a"), "/a: /b: /a: its external references form a loop", vm::IoError);
    const Bytes endless = referenceTo("./a");
    CHECK_THROWS_AS(load(
                        heap, endless, "/a", [&](const std::string&) { return std::optional(endless); }, work),
                    vm::IoError);
}

TEST_CASE_FIXTURE(FileKit, "the files that one load refers to are bounded, spare bytes included") {
    files["/padded"] = writeFile({&make<Fog>()});
    files["/padded"].resize((64 << 20) + 1);
    CHECK_THROWS_WITH_AS(read(referenceTo("padded"), "/a"), "/a: the files that one load refers to may hold 64 MiB",
                         vm::IoError);
}

TEST_CASE_FIXTURE(FileKit, "a file damaged under its checksum gives an IOException or a scene that is safe to use") {
    const Bytes sound = writeFile({&everything()}, {.compress = false});
    constexpr size_t kSceneStart = 12 + 13 + 17;
    std::mt19937 random(184);
    int refused = 0;
    constexpr int kTries = 3000;
    for (int i = 0; i < kTries; ++i) {
        Bytes data = sound;
        data[kSceneStart + random() % (data.size() - kSceneStart)] = i % 2 ? random() : random() % 8;
        const uint32_t sum = adler32_z(1, &data[kSceneStart], data.size() - kSceneStart - 4);
        std::memcpy(&data[data.size() - 4], &sum, 4);
        Heap scratch;
        Work effort;
        std::vector<Object3D*> roots;
        try {
            roots = load(
                        scratch, data, "", [](const std::string&) { return std::optional<Bytes>(); }, effort)
                        .roots;
        } catch (const vm::IoError&) {
            ++refused;
        }
        for (Object3D* root : roots) {
            try {
                bind({});
                root->duplicate(scratch, effort).animate(i, effort);
                if (auto* world = dynamic_cast<World*>(root)) renderer.render(*frame, *world, effort);
            } catch (const vm::JavaError&) {
                // The API's deferred exceptions.
            }
        }
    }
    CHECK(refused > kTries / 4);
    CHECK(refused < kTries);
}

}  // namespace
}  // namespace softkey::m3g
