// Files that are put together field by field, in each encoding.

#include "tests/unit/oem/micro3d_stage.h"

namespace softkey::micro3d {
namespace {

struct Fields {
    // Adds fields of one width, from the lowest bit on.
    Fields& add(int width, const List& values) {
        for (const uint32_t value : values) {
            for (int bit = 0; bit < width; ++bit, ++bitCount) {
                if (bitCount % 8 == 0) bytes.push_back(0);
                bytes.back() |= (value >> bit & 1) << bitCount % 8;
            }
        }
        return *this;
    }
    Fields& align() { return add(-bitCount & 7, {0}); }
    Fields& addBone(int vertexCount, int parent) {
        return add(16, {vertexCount, parent, 4096, 0, 0, 5, 0, 2048, 0, -6, 0, 4096, 4096, 7});
    }

    Bytes bytes;
    int bitCount = 0;
};

Bytes version3Model(int lastVertex = 2, int owned = 3, int parent = -1) {
    Fields file;
    file.add(8, {'M', 'B'}).add(16, {3, 3, 1, 0, 1}).add(16, {1, 2, 3, -4, -5, -6, 300, 0, 0});
    return file.add(16, {6, 0, 1, lastVertex}).add(8, {1, 2, 3, 4, 250, 255}).addBone(owned, parent).bytes;
}

Bytes version5Model() {
    Fields file;
    file.add(8, {'M', 'B', 5, 0, 2, 2, 3, 1}).add(16, {4, 2, 0, 2}).add(16, {0, 1, 2, 2, 2});
    file.add(16, {0, 0, 0, 0, 1, 0}).add(16, {0, 1, 1, 0, 0, 0});
    file.add(6, {0}).add(2, {0}).add(8, {-128, 127, 0}).add(6, {0}).add(2, {1}).add(10, {-512, 511, 0});
    file.add(6, {0}).add(2, {2}).add(13, {-4096, 4095, 0}).add(6, {0}).add(2, {3}).add(16, {-32768, 32767, 0}).align();
    file.add(7, {-64})
        .add(3, {4})
        .add(7, {-64})
        .add(3, {2})
        .add(7, {32, 0})
        .add(1, {1})
        .add(7, {63, -63})
        .add(1, {0})
        .align();
    file.add(8, {5, 2, 5, 1, 0}).add(5, {0, 0, 0, 31, 0, 31}).add(5, {0x11}).add(2, {3, 2, 1, 0}).add(1, {1});
    file.add(8, {10, 2, 3, 0}).add(10, {0x241}).add(2, {0, 1, 2}).add(3, {1, 2, 3, 4, 5, 6});
    file.add(10, {0}).add(2, {1, 2, 3}).add(3, {0, 0, 0, 0, 7, 7}).align();
    return file.addBone(1, -1).addBone(3, 0).bytes;
}

Bytes actionsOfEachKind(int version) {
    const List vectors{2, 0, 1, 2, 3, 9, 4, 5, -6};
    const List angles{1, 0, -700};
    Fields file;
    file.add(8, {'M', 'T'}).add(16, {version, 1, 7}).add(16, List(10)).add(16, {9});
    file.add(8, {0}).add(16, {4096, 0, 0, 1, 0, 4096, 0, 2, 0, 0, 4096, 3}).add(8, {1});
    file.add(8, {2}).add(16, List{1, 0, 7, 7, 7} + List{1, 0, 8, 8, 8} + vectors + angles);
    file.add(8, {3}).add(16, List{7, 8, 9} + vectors + List{55}).add(8, {4}).add(16, vectors + angles);
    file.add(8, {5}).add(16, vectors).add(8, {6}).add(16, List{1, 0, 7, 7, 7} + vectors + angles);
    if (version == 5) file.add(16, {1, 4}).add(32, {0x40000002});
    return file.bytes;
}

// Two pixels, of the indices 1 and 0.
Bytes smallBmp(int pixelOffset) {
    Fields file;
    file.add(8, {'B', 'M'}).add(32, {66, 0, pixelOffset, 40, 2, 1}).add(16, {1, 8}).add(32, {0, 0, 0, 0, 2, 0});
    return file.add(32, {kGreen, kBlue}).add(8, {1, 0, 0, 0}).bytes;
}

}  // namespace

TEST_CASE("a model of version 3 has plain fields and no normals") {
    const Model model = readModel(version3Model());
    CHECK(model.positions == std::vector<Vec3>{{1, 2, 3}, {-4, -5, -6}, {300, 0, 0}});
    CHECK(model.normals.empty());
    const Model::Polygon& polygon = model.polygons.at(0);
    CHECK(polygon.flags == 0x11);
    CHECK(polygon.texture == 0);
    CHECK(polygon.texels[2] == glm::u16vec2(250, 255));
    CHECK(model.bones.at(0).rest * Vec4(1, 2, 3, 1) == Vec4(6, -5, 12, 1));
}

TEST_CASE("a model of version 4 may have packed polygons") {
    Fields file;
    file.add(8, {'M', 'B', 4, 0, 1, 1, 2, 1}).add(16, {1, 0, 1, 1}).add(16, {1, 2, 3}).add(16, {0, -9, 0});
    file.add(8, {7, 1}).add(7, {0x66}).add(1, {0, 0, 0, 0}).add(7, {0, 0, 0, 0, 0, 0, 127, 5}).align().addBone(1, -1);
    const Model model = readModel(file.bytes);
    CHECK(model.normals.at(0) == Vec3(0, -1, 0));
    CHECK(model.polygons.at(0).flags == 0x66);
    CHECK(model.polygons.at(0).texels[3] == glm::u16vec2(127, 5));
}

TEST_CASE("a model of version 5 has packed vertices and normals, colours and patterns") {
    const Model model = readModel(version5Model());
    CHECK(model.positions == std::vector<Vec3>{{-128, 127, 0}, {-512, 511, 0}, {-4096, 4095, 0}, {-32768, 32767, 0}});
    const Vec3 normals[] = {{0, -1, 0}, {0, 0, 1}, {0.5F, 0, -0.866F}, {0.7071F, -0.7071F, 0}};
    for (int i = 0; i < 4; ++i) CHECK(glm::distance(model.normals.at(i), normals[i]) < 1e-3F);
    std::string polygons;
    for (const Model::Polygon& each : model.polygons) {
        polygons += fmt::format("{} corners from {}, flags {:x}, pattern {}, texture {}; ", each.cornerCount,
                                each.vertices[0], each.flags, each.pattern, each.texture);
    }
    CHECK(polygons ==
          "4 corners from 3, flags 22, pattern 1, texture -1; 3 corners from 0, flags 241, pattern 0, texture 1; "
          "3 corners from 1, flags 0, pattern 1, texture 0; ");
    CHECK(model.polygons[0].color == 0xFFFF00FF);
    CHECK(model.polygons[1].texels[2] == glm::u16vec2(5, 6));
    CHECK(model.bones.at(1).parent == 0);
}

TEST_CASE("each kind of motion has its own tracks") {
    const Action action = readActions(actionsOfEachKind(5)).list.at(0);
    CHECK(action.frameCount == 9);
    CHECK(action.motions.at(0).at(0)[3] == Vec4(1, 2, 3, 1));
    std::string lastValues;
    for (const Motion& motion : action.motions) {
        for (const Track* track : {&motion.translation, &motion.scale, &motion.direction, &motion.roll}) {
            lastValues += fmt::format("{} ", static_cast<int>(track->at(9 * kOneFrame, Vec3(0)).x));
        }
        lastValues += "| ";
    }
    CHECK(lastValues == "0 0 0 0 | 0 0 0 0 | 7 8 4 -700 | 7 0 4 55 | 0 0 4 -700 | 0 0 4 0 | 7 0 4 -700 | ");
    CHECK(action.patternsAt(4 * kOneFrame) == 0x40000002U);
    CHECK(readActions(actionsOfEachKind(4)).list.at(0).patternKeys.empty());
}

TEST_CASE("a faulty file is refused by cause") {
    CHECK_THROWS_WITH(readModel(version3Model(3)), "a polygon names a vertex that is not there");
    CHECK_THROWS_WITH(readModel(version3Model(2, 4)), "its bones do not own all its vertices and no more");
    CHECK_THROWS_WITH(readModel(version3Model(2, 3, 0)), "a bone precedes its parent");
    CHECK_THROWS_WITH(readModel(actionsOfEachKind(5)), "it is not an MBAC file, or its game keeps it scrambled");
    CHECK_THROWS_WITH(readActions(actionsOfEachKind(6)), "its version is 6, and not 2 to 5");
    CHECK_THROWS_WITH(Texture{version3Model()}, "it is not a BMP file");
    for (Bytes file = version5Model(); !file.empty();) {
        file.pop_back();
        CHECK_THROWS_WITH(readModel(file), "it is truncated");
    }
    for (Bytes file = actionsOfEachKind(5); !file.empty();) {
        file.pop_back();
        CHECK_THROWS_WITH(readActions(file), "it is truncated");
    }
}

TEST_CASE("a texture keeps where index 0 is, even if its pixel offset points into the palette") {
    for (const int offset : {62, 54}) {
        const Texture texture(smallBmp(offset));
        CHECK(texture.opaque->pixels == std::vector<Pixel>{0xFF0000FF, 0xFF00FF00});
        CHECK(texture.keyed->pixels == std::vector<Pixel>{0xFF0000FF, 0x0000FF00});
    }
}

}  // namespace softkey::micro3d
